// What the server would refuse is not offered.

import type { PlayerId } from "../../generated/protocol";
import type { Session } from "../../session/session";

/** The seat is neither one's own, nor the owner's, nor that of the host whom one stands in for. */
export const isGuest = ({ you, room }: Session, id: PlayerId) =>
  id !== you && id !== room.owner && id !== room.absent_host;

/** A stand-in could otherwise win by setting a rival's result aside. */
const judgesOwnRace = ({ isStandIn, race }: Session, id: PlayerId) =>
  isStandIn.value && !!race.standing(race.you) && !!race.standing(id)?.result;

export const mayRename = (session: Session, id: PlayerId) =>
  session.isHost.value && (id === session.you || isGuest(session, id));

export const mayHandOver = (session: Session, id: PlayerId) =>
  session.isFullHost.value && id !== session.you && !!session.live.player(id)?.connected;

export const mayGiveSeat = (session: Session, id: PlayerId) =>
  session.isFullHost.value && isGuest(session, id) && session.live.player(id)?.connected === false;

export const mayRemove = (session: Session, id: PlayerId) =>
  session.isHost.value && isGuest(session, id) && !judgesOwnRace(session, id);

export const mayVoid = (session: Session, id: PlayerId) =>
  !!session.race.standing(id)?.result &&
  (!session.isStandIn.value || (isGuest(session, id) && !judgesOwnRace(session, id)));
