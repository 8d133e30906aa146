// Generated from the server's rules by `REGENERATE=1 cargo test`.

export const FEWEST_DISKS = 3;
export const MOST_DISKS = 10;
export const MOST_MOVES = 10000;
export const MOST_NAME_CHARACTERS = 24;
export const MACHINE_MOVES_PER_SECOND = 40;
export const RATING_PERCENTS = [["perfect",100],["excellent",115],["good",135],["fair",180]] as const;
export const SCRAMBLE_LEAST_PERCENT = 75;
