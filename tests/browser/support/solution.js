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

/** The shortest solution from whatever a person's board shows. */
export async function solutionFor(someone) {
  await someone.ready();
  const pegOf = [];
  for (const peg of [0, 1, 2]) {
    for (const disk of (await someone.peg(peg).getAttribute("aria-label")).match(/\d+/g) ?? []) pegOf[disk] = peg;
  }
  const gather = (disk, to) => {
    if (disk === 0) return [];
    const from = pegOf[disk];
    if (from === to) return gather(disk - 1, to);
    const spare = 3 - from - to;
    return [...gather(disk - 1, spare), [from, to], ...solution(disk - 1, spare, to)];
  };
  return gather(pegOf.length - 1, 2);
}
