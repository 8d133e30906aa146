import type { Settings } from "../generated/protocol";
import { stored } from "../platform/stored";
import type { Bests } from "./bests";

export type PracticeSettings = Pick<Settings, "disks" | "layout">;

export const practiceSettings = stored<PracticeSettings>("practice", { disks: 4, layout: "classic" });

const allBests = stored<Record<string, Bests>>("bests", {});
const keyOf = ({ disks, layout }: PracticeSettings) => `${disks} ${layout}`;

export const bestsFor = (settings: PracticeSettings) => allBests.value[keyOf(settings)];

export function saveBests(settings: PracticeSettings, bests: Bests) {
  allBests.value = { ...allBests.value, [keyOf(settings)]: bests };
}
