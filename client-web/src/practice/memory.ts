import { stored } from "../browser/stored";
import type { Settings } from "../generated/protocol";
import type { Bests } from "./bests";

export type PracticeSettings = Pick<Settings, "disks" | "layout">;

export const practiceSettings = stored<PracticeSettings>("practice", { disks: 4, layout: "classic" });
/** By `bestsKey`. */
export const personalBests = stored<Record<string, Bests>>("bests", {});
/** Until a first solve, the guide is on offer. */
export const hasSolved = stored("has-solved", false);
