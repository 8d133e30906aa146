// The seats that this browser holds, so that a closed tab or browser can take one back.

import { stored } from "../browser/stored";
import type { Code, Token } from "../generated/protocol";
import type { SavedRun } from "./session";

/** The watch code names the room, since the play code can be replaced. A host who does not race has no name. */
export type Seat = { token: Token; code: Code; watchCode: Code; name?: string; run?: SavedRun };

/** Enough for a shared tablet's day of classes. */
const MOST_SEATS = 30;

/** Newest first. */
export const seats = stored<Seat[]>("seats", []);

export const seatOf = (token?: Token) => seats.value.find((seat) => seat.token === token);

export function rememberSeat(seat: Seat) {
  const others = seats.value.filter(({ token }) => token !== seat.token);
  seats.value = [{ ...seatOf(seat.token), ...seat }, ...others].slice(0, MOST_SEATS);
}

export function forgetSeat(token?: Token) {
  seats.value = seats.value.filter((seat) => seat.token !== token);
}
