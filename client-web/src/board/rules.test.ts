import { expect, test } from "vitest";
import vectors from "../generated/legality.json";
import { moved } from "./rules";

test("the page judges every move as the server's rules do", () => {
  expect(vectors.length).toBeGreaterThan(100);
  expect(vectors.map(({ pegs, from, to }) => moved(pegs, from, to))).toEqual(vectors.map(({ outcome }) => outcome));
});
