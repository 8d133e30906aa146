import { stored } from "./stored";

export const lastName = stored("name", "");
export const muted = stored("muted", false);
/** Keeps the play code off every screen and out of the address bar. */
export const streaming = stored("streaming", false);
