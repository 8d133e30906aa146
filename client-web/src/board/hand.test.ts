import { expect, test } from "vitest";
import { afterMoves } from "../puzzle/rules";
import { Hand } from "./hand";

function handOn(start, playable = true) {
  const moves = [];
  const hand = new Hand({
    pegs: () => afterMoves(start, moves),
    playable: () => playable,
    move: (from, to, at) => moves.push({ from, to, at }),
  });
  const tap = (...pegs) => {
    for (const [at, peg] of pegs.entries()) hand.tap(peg, at);
  };
  return { hand, moves, tap };
}

test("two taps make a move, timed by the second", () => {
  const { moves, tap } = handOn([[3, 2, 1], [], []]);
  tap(0, 2);
  expect(moves).toEqual([{ from: 0, to: 2, at: 1 }]);
});

test.each([
  [[0, 0], "Put back."],
  [[1], "The middle peg has no disk to move."],
  [[0, 2], "Disk 2 can’t go on the smaller disk 1."],
])("taps on %j cost no move, leave the hand empty, and say why", (pegs, words) => {
  const { hand, moves, tap } = handOn([[3, 2], [], [1]]);
  tap(...pegs);
  expect([moves, hand.lifted.value, hand.outcome.value.words]).toEqual([[], undefined, words]);
});

test("a one-key move sets a lifted disk down first", () => {
  const { hand, moves, tap } = handOn([[3, 2], [], [1]]);
  tap(2);
  hand.move(0, 1, 7);
  expect([moves, hand.lifted.value]).toEqual([[{ from: 0, to: 1, at: 7 }], undefined]);
});

test("a tower on the middle peg is told where it belongs", () => {
  const { hand, tap } = handOn([[1], [3, 2], []]);
  tap(0, 1);
  expect(hand.outcome.value.words).toContain("belongs on the right peg");
});

test("nothing moves before the start", () => {
  const { hand, moves, tap } = handOn([[3, 2, 1], [], []], false);
  tap(0);
  hand.move(0, 2, 0);
  expect([moves, hand.lifted.value]).toEqual([[], undefined]);
});
