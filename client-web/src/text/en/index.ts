import { analysis, replay } from "./analysis";
import { board, keys, puzzle } from "./board";
import { common, settings } from "./common";
import { connection, refusals } from "./connection";
import { entrance, home } from "./entrance";
import { formats } from "./grammar";
import { hints } from "./hints";
import { host, playerActions } from "./host";
import { invite } from "./invite";
import { lesson } from "./lesson";
import { names } from "./names";
import { practice } from "./practice";
import { lanes, race } from "./race";
import { marks, ratings, results } from "./results";
import { room } from "./room";

export const en = {
  language: "en",
  formats,
  analysis,
  board,
  common,
  connection,
  entrance,
  hints,
  home,
  host,
  invite,
  keys,
  lanes,
  lesson,
  marks,
  names,
  playerActions,
  practice,
  puzzle,
  race,
  ratings,
  refusals,
  replay,
  results,
  room,
  settings,
};
