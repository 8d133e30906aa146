import { boolean, string } from "./shape";
import { stored } from "./stored";

export const lastName = stored("name", string, "");
export const muted = stored("muted", boolean, false);
/** Keeps the play code off every screen and out of the address bar. */
export const streaming = stored("streaming", boolean, false);
/** Until a first solve, boards show the rules and practice offers the guide. */
export const hasSolved = stored("has-solved", boolean, false);
