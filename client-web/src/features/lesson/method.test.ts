import { expect, test } from "vitest";
import { classicStart } from "../../puzzle/rules";
import { methodSteps } from "./method";

test.each([3, 4, 5, 6, 7, 8, 9, 10])("the lesson's method solves %i disks in the fewest moves", (disks) => {
  const steps = methodSteps(disks);
  expect(steps).toHaveLength(2 ** disks - 1);
  expect(steps.at(-1).pegs).toEqual(classicStart(disks).toReversed());
});
