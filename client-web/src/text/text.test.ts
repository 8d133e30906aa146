import { expect, test } from "vitest";
import { hintFor } from "../puzzle/plan";
import { hintReason } from "./hints";
import { finalTime, ordinal, runningTime, splitTime, timeLeft } from "./numbers";
import { listed, whoWon } from "./words";

test("times are cut short as on a stopwatch", () => {
  expect([0, 9999, 59_999.9, 60_000, 3_725_050].map(finalTime)).toEqual([
    "0.00",
    "9.99",
    "59.99",
    "1:00.00",
    "62:05.05",
  ]);
  expect([-3, 11_890].map(runningTime)).toEqual(["0.0", "11.8"]);
  expect([-640, -40, 0, 61_000].map(splitTime)).toEqual(["−0.6", "0.0", "0.0", "+1:01.0"]);
});

test("time left reaches zero only when it is up", () => {
  expect([0, 1, 59_001, 561_000].map(timeLeft)).toEqual(["0:00", "0:01", "1:00", "9:21"]);
});

test("places are ordinals", () => {
  expect([1, 2, 3, 4, 11, 12, 21, 100].map(ordinal).join(" ")).toBe("1st 2nd 3rd 4th 11th 12th 21st 100th");
});

test("a long list of names is cut short", () => {
  expect(listed(["You", "Bo", "Cy"])).toBe("You, Bo and Cy");
  expect(listed(["You", "Bo", "Cy", "Di"])).toBe("You, Bo and 2 others");
});

test("the headline covers a tie, a void and a race that nobody finished", () => {
  const headline = (...standings) => whoWon(standings).replace(/[\u2068\u2069]/g, "");
  expect(headline({ name: "Ana", place: 1 }, { name: "Bo", place: 2 })).toBe("Ana wins");
  expect(headline({ name: "Ana", place: 1 }, { name: "Bo", place: 1 })).toBe("Ana and Bo share the win");
  expect(headline({ name: "Ana", place: null, result: {} })).toBe("No winner");
  expect(headline({ name: "Ana", place: null, result: null })).toBe("Nobody finished");
});

test.each([
  [
    [[4, 3, 2, 1], [], []],
    "Disk 4 must reach the right peg, so the three smaller disks go to the middle. Follow that down to the small disks: disk 2 must reach the right peg, so disk 1 goes to the middle first.",
  ],
  [
    [[3, 2, 1], [], []],
    "Disk 3 must reach the right peg, so the two smaller disks go to the middle. For that, disk 2 must reach the middle peg, so disk 1 goes to the right first.",
  ],
  [[[3], [2], [1]], "Disk 3 must reach the right peg, so the two smaller disks go to the middle. Disk 1 is next."],
  [[[], [2, 1], [3]], "Disk 2 must reach the right peg, so disk 1 goes to the left."],
  [[[3], [2, 1], []], "Nothing is in the way of disk 3, so it goes to the right peg."],
])("the hint for %j gives its reason", (pegs, reason) => {
  expect(hintReason(hintFor(pegs))).toBe(reason);
});
