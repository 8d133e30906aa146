import type { ComponentChildren } from "preact";
import type { Transfer } from "../../puzzle/plan";
import { n, PEG } from "./grammar";

export const lesson = {
  title: "Learn",
  headline: "Learn the Tower of Hanoi",
  controls: {
    title: "The controls",
    more: "You can drag it too. A second tap on the same peg puts the disk back for free. If you try to set it on a smaller disk, it stays where it was and the move is not counted.",
    keyboard: (
      pegKeys: ComponentChildren,
      escapeKey: ComponentChildren,
      link: (words: string) => ComponentChildren,
    ) => (
      <>
        On a keyboard, {pegKeys} tap the pegs and {escapeKey} puts a disk back. When that feels slow, six more keys each
        make a whole move: {link("choose your keys")}.
      </>
    ),
  },
  method: {
    title: "A method that never wastes a move",
    intro: "From the classic start, take turns between two kinds of move:",
    smallest: () => (
      <>
        <b>Move the smallest disk</b> one step on its round. With an odd number of disks, the round is left, right,
        middle. With an even number it is left, middle, right.
      </>
    ),
    other: () => (
      <>
        <b>Make the other move.</b> Only one legal move leaves the smallest disk alone, so there is nothing to choose.
      </>
    ),
    wrongWay: "Send the smallest disk round the wrong way, and you build a flawless tower on the middle peg.",
  },
  stepper: {
    move: "Move",
    step: "Step",
    position: (made: number, total: number) => `Move ${n(made)} of ${n(total)}.`,
    odd: (disks: number) => `${n(disks)} is odd, so the smallest disk goes round left, right, middle.`,
    even: (disks: number) => `${n(disks)} is even, so the smallest disk goes round left, middle, right.`,
    smallest: ({ from, to }: Transfer) => `The smallest disk goes on round, from ${PEG[from]} to ${PEG[to]}.`,
    other: ({ disk, from, to }: Transfer) => `The only other move: disk ${n(disk)}, from ${PEG[from]} to ${PEG[to]}.`,
  },
  proof: {
    title: "Why it takes 2ⁿ − 1 moves",
    argument: () => (
      <>
        Look at the largest disk. Before it can cross, every other disk has to be out of its way, stacked on the spare
        peg. Afterwards they all have to come back on top of it. So a tower of <i>n</i> disks costs two towers of{" "}
        <i>n</i> − 1, and one move more:
      </>
    ),
    formula: () => (
      <>
        H(<i>n</i>) = 2 · H(<i>n</i> − 1) + 1
      </>
    ),
    doubling:
      "One disk takes 1 move, so two take 3, three take 7, and four take 15: always one short of a power of two. Each disk that you add doubles the work.",
  },
  clock: {
    title: "The clock",
    own: "Everyone has a clock of their own. It starts with your first legal move and stops with your last, so looking and planning are free. This means that the first to finish need not be the winner, and that a friend who arrives late can still take part.",
    fair: "Your device times your moves and the server checks that time against its own, so a slow connection costs you nothing. If you drop offline, keep playing: the clock runs on, and your moves are sent when you are back.",
  },
  ratings: {
    title: "Ratings",
    intro:
      "A rating counts moves and ignores time. These are the moves for each from the classic start. A scramble starts from a random position, and is rated in the same proportions against its own shortest solution.",
    table: "Moves for each rating",
    range: (least: number, most: number) => `${n(least)}–${n(most)}`,
    orMore: (least: number) => `${n(least)}+`,
  },
  legend: {
    title: "The legend",
    tale: "The French mathematician Édouard Lucas published the puzzle in 1883, along with a tale of priests who are moving a tower of 64 golden disks. When they finish, the world ends. There is no hurry: at one move a second, their 2⁶⁴ − 1 moves will take about 585 billion years.",
  },
};
