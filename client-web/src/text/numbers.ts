import { t } from "./catalogue";

export const { number, percent, facts, wholeSeconds, runningTime, finalTime, timeLeft, splitTime, dateAndTime } =
  t.formats;
