import { expect, test } from "vitest";
import { ranked, resultOf } from "./judge";

const run = (moves, timeMs, assisted) => resultOf(Array(moves).fill({ at_ms: timeMs }), 7, assisted);
const places = (rankBy, results) =>
  ranked(
    Object.entries(results).map(([name, result]) => ({ name, result })),
    rankBy,
  ).map(({ name, place }) => `${place} ${name}`);

test("over 40 moves a second is machine speed, and exactly 40 is not", () => {
  expect([run(8, 199).marks, run(8, 200).marks]).toEqual([["machine_speed"], []]);
});

test("runs rank as finished, then assisted, then machine speed, then unfinished", () => {
  const results = { open: null, machine: run(7, 10), helped: run(7, 1000, true), slow: run(9, 9000) };
  expect(places("time", results)).toEqual(["1 slow", "2 helped", "3 machine", "null open"]);
});

test("the other measure breaks a tie, and equal runs share a place", () => {
  const results = { quick: run(9, 1000), tidy: run(7, 2000), twin: run(7, 2000), late: run(7, 3000) };
  expect(places("time", results)).toEqual(["1 quick", "2 tidy", "2 twin", "4 late"]);
  expect(places("moves", results)).toEqual(["1 tidy", "1 twin", "3 late", "4 quick"]);
});
