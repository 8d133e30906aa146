import { expect, test } from "vitest";
import { now } from "../platform/time";
import { classicStart } from "../puzzle/rules";
import { RoomRun } from "./room-run";

const step = (from, to, at_ms) => ({ from, to, at_ms });

function runOfThreeMoves() {
  const run = new RoomRun(1, classicStart(3));
  run.add(0, 2, 5000);
  run.add(0, 1, 5400);
  run.add(2, 1, 5900);
  return run;
}

test("the clock stands at zero until the first move, and counts from it", () => {
  expect(new RoomRun(1, classicStart(3)).clockMs(() => 9000)).toBe(0);
  const run = runOfThreeMoves();
  expect(run.steps.value.map(({ at_ms }) => at_ms)).toEqual([0, 400, 900]);
  expect(run.clockMs(() => 7000)).toBe(2000);
});

test("times are whole and never decrease, even if input events arrive out of order", () => {
  const run = runOfThreeMoves();
  expect(run.add(0, 2, 5800)).toEqual({ from: 0, to: 2, at_ms: 900 });
  expect(run.add(1, 0, 6000.6).at_ms).toBe(1001);
});

test("the clock stops on the move that completes the tower", () => {
  const run = new RoomRun(1, [[1], [], [3, 2]]);
  run.add(0, 1, 100);
  run.add(1, 2, 350);
  expect(run.solved.value).toBe(true);
  expect(run.clockMs(() => 9000)).toBe(250);
});

test("moves that the server lacks are resent with their own times, even ones that it once acknowledged", () => {
  const run = runOfThreeMoves();
  run.acknowledged.value = 3;
  expect(run.reconcile([step(0, 2, 0)], 8000)).toEqual([
    { race: 1, n: 2, from: 0, to: 1, at_ms: 400 },
    { race: 1, n: 3, from: 2, to: 1, at_ms: 900 },
  ]);
  expect(run.acknowledged.value).toBe(1);
});

test.each([
  ["differ", [step(0, 1, 0)], [[3, 2], [1], []]],
  ["go further", [step(0, 2, 0), step(0, 1, 400), step(2, 1, 900), step(0, 2, 950)], [[], [2, 1], [3]]],
])("the server's moves are adopted when they %s", (_, held, pegs) => {
  const run = runOfThreeMoves();
  expect(run.reconcile(held, 8000)).toEqual([]);
  expect(run.pegs.value).toEqual(pegs);
});

test("a larger reading from the server moves the clock on, and a smaller one does not", () => {
  const run = runOfThreeMoves();
  run.catchUp(1500, 7000);
  expect(run.clockMs(() => 7000)).toBe(2000);
  run.catchUp(62_000, 7000);
  expect(run.add(0, 2, 7100).at_ms).toBe(62_100);
});

test("a rejection drops that move and its successors, and with the first goes the clock", () => {
  const run = runOfThreeMoves();
  run.dropFrom(2);
  expect(run.pegs.value).toEqual([[3, 2], [], [1]]);
  run.dropFrom(1);
  expect(run.add(0, 1, 9000)).toMatchObject({ at_ms: 0 });
});

test("the clock does not go back when the server holds more of the same run", () => {
  const run = runOfThreeMoves();
  run.reconcile([...run.steps.value, step(0, 2, 950)], 8000);
  expect(run.clockMs(() => 8000)).toBe(3000);
});

test.each([
  ["has run on since the save", { clockMs: 4000, savedAt: -15_000 }, 19],
  ["ignores a date that was set back", { clockMs: 4000, savedAt: 3_600_000 }, 4],
  ["ignores a gap longer than the race can last", { clockMs: 4000, savedAt: -3_600_000 }, 4],
  ["starts from the last move if only moves were kept", { savedAt: 0 }, 2],
])("a restored clock %s", (_, saved, seconds) => {
  const run = new RoomRun(1, classicStart(3));
  run.restore({ ...saved, steps: [step(0, 2, 0), step(0, 1, 2000)], savedAt: Date.now() + saved.savedAt }, 600_000);
  expect(Math.round(run.clockMs(now) / 1000)).toBe(seconds);
});
