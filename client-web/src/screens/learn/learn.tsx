import { openKeys } from "../../board/keys-dialog";
import { MethodBoard, SelfSolvingTower } from "../../features/lesson/method-board";
import { RatingsTable } from "../../features/lesson/ratings-table";
import { GuideButton } from "../../features/practice/guide";
import { PUZZLE } from "../../text/words";
import { Link } from "../../ui/controls";
import { Page } from "../../ui/page";
import "./learn.css";

const bar = (
  <div class="actions">
    <Link to="practice" class="button">
      Practice
    </Link>
  </div>
);

export const Learn = () => (
  <Page title="Learn" class="learn" bar={bar}>
    <h1>Learn the Tower of Hanoi</h1>
    <div class="panel stack">
      <SelfSolvingTower />
      <p>
        <b>{PUZZLE.goal}</b> {PUZZLE.rule}
      </p>
      <GuideButton look="primary" />
    </div>

    <h2>The controls</h2>
    <p>
      {PUZZLE.control} You can drag it too. A second tap on the same peg puts the disk back for free. If you try to set
      it on a smaller disk, it stays where it was and the move is not counted.
    </p>
    <p class="with-keys">
      On a keyboard, <kbd>1</kbd> <kbd>2</kbd> <kbd>3</kbd> tap the pegs and <kbd>Esc</kbd> puts a disk back. When that
      feels slow, six more keys each make a whole move:{" "}
      <button type="button" class="link" onClick={openKeys}>
        choose your keys
      </button>
      .
    </p>

    <h2>A method that never wastes a move</h2>
    <p>From the classic start, take turns between two kinds of move:</p>
    <ol>
      <li>
        <b>Move the smallest disk</b> one step on its round. With an odd number of disks, the round is left, right,
        middle. With an even number it is left, middle, right.
      </li>
      <li>
        <b>Make the other move.</b> Only one legal move leaves the smallest disk alone, so there is nothing to choose.
      </li>
    </ol>
    <p>Send the smallest disk round the wrong way, and you build a flawless tower on the middle peg.</p>
    <MethodBoard />

    <h2>Why it takes 2ⁿ − 1 moves</h2>
    <p>
      Look at the largest disk. Before it can cross, every other disk has to be out of its way, stacked on the spare
      peg. Afterwards they all have to come back on top of it. So a tower of <i>n</i> disks costs two towers of <i>n</i>{" "}
      − 1, and one move more:
    </p>
    <p class="formula">
      H(<i>n</i>) = 2 · H(<i>n</i> − 1) + 1
    </p>
    <p>
      One disk takes 1 move, so two take 3, three take 7, and four take 15: always one short of a power of two. Each
      disk that you add doubles the work.
    </p>

    <h2>The clock</h2>
    <p>
      Everyone has a clock of their own. It starts with your first legal move and stops with your last, so looking and
      planning are free. This means that the first to finish need not be the winner, and that a friend who arrives late
      can still take part.
    </p>
    <p>
      Your device times your moves and the server checks that time against its own, so a slow connection costs you
      nothing. If you drop offline, keep playing: the clock runs on, and your moves are sent when you are back.
    </p>

    <h2>Ratings</h2>
    <p>
      A rating counts moves and ignores time. These are the moves for each from the classic start. A scramble starts
      from a random position, and is rated in the same proportions against its own shortest solution.
    </p>
    <RatingsTable />

    <h2>The legend</h2>
    <p>
      The French mathematician Édouard Lucas published the puzzle in 1883, along with a tale of priests who are moving a
      tower of 64 golden disks. When they finish, the world ends. There is no hurry: at one move a second, their 2⁶⁴ − 1
      moves will take about 585 billion years.
    </p>
  </Page>
);
