import { expect, test } from "vitest";
import { hintFor } from "../puzzle/plan";
import { t } from "./catalogue";
import { formatsFor } from "./formats";
import { hintReason } from "./hints";
import { plainName } from "./names";
import { finalTime, runningTime, splitTime, timeLeft } from "./numbers";
import { explain } from "./problems";
import { whoWon } from "./results";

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
  expect([1, 2, 3, 4, 11, 12, 21, 100].map(t.lanes.place).join(" ")).toBe("1st 2nd 3rd 4th 11th 12th 21st 100th");
});

test("a long list of names is cut short", () => {
  expect(t.results.winners(["Al", "Bo", "Cy"])).toBe("Al, Bo and Cy share the win");
  expect(t.results.winners(["Al", "Bo", "Cy", "Di"])).toBe("Al, Bo and 2 others share the win");
});

test("times and lists follow the language", () => {
  const german = formatsFor("de");
  expect([german.finalTime(61_057), german.splitTime(-640), german.list(["Al", "Bo"])]).toEqual([
    "1:01,05",
    "−0,6",
    "Al und Bo",
  ]);
});

test("a made-up name comes from its code, unless that is from a newer server", () => {
  const codes = [
    { kind: "computer", level: "expert", number: 2 },
    { kind: "nickname", mood: "calm", animal: "owl" },
    { kind: "removed" },
    { kind: "wizard" },
    undefined,
  ];
  expect(codes.map((name_code) => plainName({ name: "As sent", name_code }))).toEqual([
    "Expert bot 2",
    "Calm Owl",
    "Removed player",
    "As sent",
    "As sent",
  ]);
});

test.each([
  [{ code: "not_host", message: "As sent." }, "Only the host can do that."],
  [{ code: "from_a_newer_server", message: "As sent." }, "As sent."],
  [
    { code: "bad_run", message: "No: move 3 is illegal." },
    "That run cannot be stored. The server says: move 3 is illegal.",
  ],
  [{}, "The server cannot be reached. Check your connection, then try again."],
])("the trouble %j is explained", (trouble, sentence) => {
  expect(explain(trouble)).toBe(sentence);
});

test("the headline covers a tie, a void, a run with no rival and a race that nobody finished", () => {
  const headline = (...standings) => whoWon(standings).replace(/[\u2068\u2069]/g, "");
  expect(headline({ name: "Ana", place: 1 }, { name: "Bo", place: 2 })).toBe("Ana wins");
  expect(headline({ name: "Ana", place: 1 }, { name: "Bo", place: 1 })).toBe("Ana and Bo share the win");
  expect(headline({ name: "Ana", place: 1 })).toBe("Ana finished");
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
