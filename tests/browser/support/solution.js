/** The shortest solution from the classic start, as [from, to] pairs. */
export function solution(disks, from = 0, to = 2) {
  if (disks === 0) return [];
  const spare = 3 - from - to;
  return [...solution(disks - 1, from, spare), [from, to], ...solution(disks - 1, spare, to)];
}

/** Two wasted moves that end where they began. */
export const DETOUR = [
  [0, 1],
  [1, 0],
];
