// The seats that this browser holds, so that a closed tab or browser can take one back.

import type { Code, PlayerId, Token } from "../generated/protocol";
import type { SavedRun } from "../model/run";
import { savedRunFields } from "../model/shapes";
import {
  boolean,
  codeShape,
  finite,
  goodEntries,
  goodItems,
  object,
  optional,
  string,
  tokenShape,
} from "../platform/shape";
import { stored } from "../platform/stored";

export type SeatRun = SavedRun & { you: PlayerId; race: number };

export type Seat = {
  token: Token;
  code: Code;
  /** Names the room, since the play code can be replaced. */
  watchCode: Code;
  /** A host who does not race has none. */
  name?: string;
  owner?: boolean;
  /** The owner has yet to join, or has left. Their token is kept, since it is what makes them the owner. */
  vacant?: boolean;
  /** Where older pages kept the run. */
  run?: SeatRun;
};

const runShape = object<SeatRun>({ ...savedRunFields, you: finite, race: finite });

const seatShape = object<Seat>({
  token: tokenShape,
  code: codeShape,
  watchCode: codeShape,
  name: optional(string),
  owner: optional(boolean),
  vacant: optional(boolean),
  run: optional(runShape),
});

/** Enough for a shared tablet's day of classes. */
const MOST_SEATS = 30;

/** Newest first. */
export const seats = stored("seats", goodItems(seatShape), []);

/** Apart from the seats, since they change with every move. */
const runs = stored("runs", goodEntries(runShape), {});

const seatOf = (token?: Token) => seats.value.find((seat) => seat.token === token);
const seatsBut = (token?: Token) => seats.value.filter((seat) => seat.token !== token);

export function rememberSeat(seat: Seat) {
  seats.value = [seat, ...seatsBut(seat.token)].slice(0, MOST_SEATS);
}

export function forgetSeat(token?: Token) {
  seats.value = seatsBut(token);
}

/** For a seat that is gone from a room that is still there. */
export function vacateSeat(token?: Token) {
  const seat = seatOf(token);
  if (seat?.owner && !seat.vacant) rememberSeat({ ...seat, vacant: true });
  else forgetSeat(token);
}

export const runOf = (token: Token) => runs.value[token] ?? seatOf(token)?.run;

export function keepRun(token: Token, run?: SeatRun) {
  const others = Object.entries(runs.value).filter(([other]) => other !== token && seatOf(other));
  runs.value = { ...Object.fromEntries(others), [token]: run };
}
