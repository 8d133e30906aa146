import { expect, test } from "vitest";
import { averageMs, counts, withRun } from "./bests";

test("the best is kept for good with its ghost, and the average is of the last five", () => {
  const times = [4000, 9000, 8000, 7000, 6000, 5000];
  const bests = times.reduce((bests, time_ms) => withRun(bests, { time_ms }, { moves: [time_ms] }), undefined);
  expect([bests.timeMs, bests.ghost.moves, averageMs(bests)]).toEqual([4000, [4000], 7000]);
});

test("only a player's own unassisted runs count", () => {
  const marks = [undefined, ["device_timed"], ["assisted"], ["machine_speed"]];
  expect(marks.map((marks) => counts({ marks }))).toEqual([true, true, false, false]);
});
