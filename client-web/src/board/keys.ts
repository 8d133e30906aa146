import type { Peg } from "../generated/protocol";
import { useWindowEvent } from "../platform/listen";
import { listOf, string, such } from "../platform/shape";
import { stored } from "../platform/stored";
import { timeOf } from "../platform/time";
import { PEGS } from "../puzzle/rules";
import type { Hand } from "./hand";

export const ONE_KEY_MOVES: { from: Peg; to: Peg }[] = PEGS.flatMap((from) =>
  PEGS.filter((to) => to !== from).map((to) => ({ from, to })),
);
export const DEFAULT_MOVE_KEYS = ["A", "S", "D", "J", "K", "L"];

export const RESTART_KEY = "R";
export const HINT_KEY = "H";
export const RESERVED_KEYS = ["1", "2", "3", RESTART_KEY, HINT_KEY];

const keysShape = such(
  listOf(such(string, (key) => key !== "" && !RESERVED_KEYS.includes(key))),
  (keys) => keys.length === ONE_KEY_MOVES.length,
);

/** In the order of `ONE_KEY_MOVES`. */
export const moveKeys = stored("move-keys", keysShape, DEFAULT_MOVE_KEYS);

/** Digits go by position, since some layouts need Shift for them; so do letters, on a layout with no Latin ones. */
export function keyName({ code, key }: KeyboardEvent) {
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  const letter = /^[ -~]+$/.test(key) ? undefined : /^Key(.)$/.exec(code)?.[1];
  return digit ?? letter ?? (key.length === 1 ? key.toUpperCase() : key);
}

export const isPlainPress = (event: KeyboardEvent) =>
  !(event.repeat || event.ctrlKey || event.altKey || event.metaKey || event.isComposing);

const OWNS_ITS_KEYS = "dialog, select, textarea, input:not([type=radio], [type=checkbox])";

/** `actionFor` gives the action of a key, or nothing to leave that key to the browser. */
export function useKeys(actionFor: (key: string) => ((at: number) => void) | undefined) {
  useWindowEvent("keydown", (event) => {
    if (!isPlainPress(event) || (event.target instanceof Element && event.target.closest(OWNS_ITS_KEYS))) return;
    const action = actionFor(keyName(event));
    if (!action) return;
    event.preventDefault();
    action(timeOf(event));
  });
}

export function useBoardKeys(hand: Hand) {
  useKeys((key) => {
    if (key === "Escape") return () => hand.putBack();
    const peg = PEGS.find((peg) => key === String(peg + 1));
    if (peg !== undefined) return (at) => hand.tap(peg, at);
    const move = ONE_KEY_MOVES[moveKeys.value.indexOf(key)];
    return move && ((at) => hand.move(move.from, move.to, at));
  });
}
