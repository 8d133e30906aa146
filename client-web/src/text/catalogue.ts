import { en } from "./en";

/** What every language must provide: the same messages, taking the same values. */
export type Catalogue = typeof en;

/** All that the page says, in the language in use. */
export const t: Catalogue = en;
