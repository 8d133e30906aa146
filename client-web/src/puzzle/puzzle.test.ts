import { expect, test } from "vitest";
import { moves, positions, ratings } from "../generated/vectors.json";
import { movesLeft, plan } from "./plan";
import { rate } from "./rating";
import { moved } from "./rules";
import { isScramble, scramble } from "./scramble";

test("moves are judged as the server judges them", () => {
  expect(moves.length).toBeGreaterThan(100);
  expect(moves.map(({ pegs, from, to }) => moved(pegs, from, to))).toEqual(moves.map(({ outcome }) => outcome));
});

test("positions have the server's distance and plan, and the same ones are scrambles", () => {
  expect(positions.length).toBeGreaterThan(20);
  const judge = ({ pegs }) => ({ pegs, left: movesLeft(pegs), plan: plan(pegs), is_scramble: isScramble(pegs) });
  expect(positions.map(judge)).toEqual(positions);
});

test("runs get the server's rating", () => {
  expect(ratings.length).toBeGreaterThan(20);
  expect(ratings.map(({ moves, minimum }) => rate(moves, minimum))).toEqual(ratings.map(({ rating }) => rating));
});

test("scrambles are varied, legal and far from the goal", () => {
  const drawn = Array.from({ length: 200 }, () => scramble(5));
  expect(new Set(drawn.map((pegs) => JSON.stringify(pegs))).size).toBeGreaterThan(20);
  for (const pegs of drawn) {
    expect(pegs.flat().sort()).toEqual([1, 2, 3, 4, 5]);
    expect(pegs).toEqual(pegs.map((stack) => [...stack].sort().reverse()));
    expect(movesLeft(pegs)).toBeGreaterThanOrEqual(24);
  }
});
