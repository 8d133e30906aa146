import type { Settings } from "../generated/protocol";
import { goodEntries, object } from "../platform/shape";
import { stored } from "../platform/stored";
import type { Bests } from "./bests";
import { bestsShape, puzzleFields } from "./shapes";

export type PracticeSettings = Pick<Settings, "disks" | "layout">;

export const practiceSettings = stored<PracticeSettings>("practice", object<PracticeSettings>(puzzleFields), {
  disks: 4,
  layout: "classic",
});

const allBests = stored("bests", goodEntries(bestsShape), {});
const keyOf = ({ disks, layout }: PracticeSettings) => `${disks} ${layout}`;

export const bestsFor = (settings: PracticeSettings) => allBests.value[keyOf(settings)];

export function saveBests(settings: PracticeSettings, bests: Bests) {
  allBests.value = { ...allBests.value, [keyOf(settings)]: bests };
}
