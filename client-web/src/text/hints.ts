import type { Hint } from "../puzzle/plan";
import { sparePeg } from "../puzzle/rules";
import { t } from "./catalogue";

/** A sentence for the aim, then one for the nearest step towards it. */
export function hintReason(hint: Hint) {
  const { disk, aim, makesWayFor, planLength } = hint;
  if (!makesWayFor) return t.hints.free(hint);
  const why = t.hints.aim(aim, sparePeg(aim.from, aim.to));
  if (planLength === 2) return disk + 1 === aim.disk ? why : `${why} ${t.hints.next(disk)}`;
  return `${why} ${t.hints[planLength === 3 ? "nearStep" : "farStep"](makesWayFor, hint)}`;
}
