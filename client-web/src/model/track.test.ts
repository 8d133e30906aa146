import { expect, test } from "vitest";
import { BEFORE_THE_START, Track } from "./track";

const moves = [
  { from: 0, to: 1, at_ms: 0, left: 2 },
  { from: 0, to: 2, at_ms: 500, left: 1 },
  { from: 1, to: 2, at_ms: 500, left: 0 },
];
const recording = { id: 7, start: [[2, 1], [], [3]], minimum: 3, result: { time_ms: 500 }, moves };

test("a move is made at its own moment, and not before", () => {
  const track = new Track(recording);
  expect([BEFORE_THE_START, 0, 499, 500, 9000].map((ms) => track.madeBy(ms))).toEqual([0, 1, 1, 3, 3]);
});

test("boards can be asked for in any order, and only the last has the result", () => {
  const track = new Track(recording);
  expect(track.boardAfter(3)).toMatchObject({ pegs: [[], [], [3, 2, 1]], left: 0, result: { time_ms: 500 } });
  expect(track.boardAfter(0)).toEqual({ id: 7, pegs: recording.start, moves: 0, left: 3, clock_ms: null });
  expect(track.boardAfter(2)).toEqual({ id: 7, pegs: [[], [1], [3, 2]], moves: 2, left: 1, clock_ms: 500 });
});

test("a progress-only recording shows progress and no pegs", () => {
  const track = new Track({ ...recording, moves: moves.map(({ at_ms, left }) => ({ at_ms, left })) });
  expect([0, 2].map((n) => track.boardAfter(n)).map(({ pegs, left }) => [pegs, left])).toEqual([
    [undefined, 3],
    [undefined, 1],
  ]);
});
