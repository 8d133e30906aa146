/**
 * Marks a name or a code, alone or in a sentence. The marks keep right-to-left text from reordering what is around it,
 * and `ui/translation-guard` keeps a browser from translating it.
 */
export const verbatim = (text: string) => `\u2068${text}\u2069`;

/** Splitting by it puts the marked parts at the odd indexes. */
export const VERBATIM = /\u2068(.*?)\u2069/;
