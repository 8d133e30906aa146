import { stored } from "./stored";

export const lastName = stored("name", "");
export const muted = stored("muted", false);
/** Keeps the play code off every screen and out of the address bar. */
export const streaming = stored("streaming", false);
/** Until a first solve, boards show the rules and practice offers the guide. */
export const hasSolved = stored("has-solved", false);
