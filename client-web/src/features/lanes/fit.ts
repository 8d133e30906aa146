/** A board reads best about this much wider than it is tall. */
const CARD_ASPECT = 1.55;

/** The grid in which `count` cards are largest, with none outside the box. */
export function fitGrid(count: number, width: number, height: number) {
  let best = { columns: 1, rows: 1, cardHeight: 0 };
  for (let columns = 1; columns <= count; columns++) {
    const rows = Math.ceil(count / columns);
    const cardHeight = Math.min(height / rows, width / columns / CARD_ASPECT);
    if (cardHeight > best.cardHeight) best = { columns, rows, cardHeight };
  }
  return best;
}
