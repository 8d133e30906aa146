import { RATING_PERCENTS } from "../generated/constants";
import type { Rating } from "../generated/protocol";

/** The most moves that earn each rating, best first. */
export const ratingLimits = (minimum: number) =>
  RATING_PERCENTS.map(([rating, percent]) => ({ rating, most: Math.floor((minimum * percent) / 100) }));

export const rate = (moves: number, minimum: number): Rating =>
  ratingLimits(minimum).find(({ most }) => moves <= most)?.rating ?? "keep_trying";
