import type { Standing } from "../generated/protocol";

/** Changes when the host renames or removes a player, or voids a result, so that a stored race is fetched again. */
export const amendable = (standings: Standing[]) => JSON.stringify(standings.map(({ name, place }) => [name, place]));
