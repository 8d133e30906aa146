/** Moves as the page keeps them, a second apart. */
export const steps = (moves) => moves.map(([from, to], index) => ({ from, to, at_ms: 1000 * index }));

/** Reloads the page with only these values in its storage, and this state in its history. */
export async function leaveBehind({ page }, values, state) {
  await page.evaluate(
    ([values, state]) => {
      localStorage.clear();
      for (const [name, value] of Object.entries(values))
        localStorage.setItem(`hanoi-race:${name}`, JSON.stringify(value));
      history.replaceState(state, "");
    },
    [values, state],
  );
  await page.reload();
}
