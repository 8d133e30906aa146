import { Bot } from "./support/bot.js";
import { expect, test } from "./support/fixtures.js";
import { solution } from "./support/solution.js";

/** As a browser does it: each text node, present or to come, is swapped for <font>s. The other language is capitals. */
const translating = ({ page }) =>
  page.addInitScript(() => {
    const translate = () => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts.filter(
        ({ parentElement }) => parentElement.translate && !parentElement.closest("font"),
      )) {
        const [outer, inner] = [document.createElement("font"), document.createElement("font")];
        inner.textContent = text.data.toUpperCase();
        outer.append(inner);
        text.replaceWith(outer);
      }
    };
    addEventListener("DOMContentLoaded", () => {
      new MutationObserver(translate).observe(document.body, { childList: true, subtree: true });
      translate();
    });
  });

const textOf = ({ page }) =>
  page.evaluate(() =>
    document
      .querySelector(".page")
      .textContent.toUpperCase()
      .replace(/\d+:\d\d LEFT/g, ""),
  );

test("a translated page keeps counting, and leaves names and codes alone", async ({ server, person }) => {
  const code = await server.createRoom();
  const mei = await Bot.join(server, code, "Mei");
  const ana = await person();
  await translating(ana);
  await ana.page.goto(`${server.url}/r/${code}`);
  await ana.sees(/Mei IS HERE\./);
  await ana.page.getByRole("textbox").fill("Ana");
  await ana.press("JOIN");
  await ana.sees(/^WAITING FOR Mei TO START…$/);
  await expect(ana.page.locator(".room-code font, .invite-link font")).toHaveCount(0);
  await expect(ana.page.locator(".invite-link")).toHaveText(new RegExp(`^http.*/r/${code}$`));
  mei.send({ type: "rename", name: "Meiko" });
  await expect(ana.players).toHaveText(["Meiko HOST", "Ana YOU"]);

  mei.send({ type: "start" });
  await ana.play(solution(3).slice(0, 3));
  await expect(ana.region("Your run")).toContainText("3 MOVES · FEWEST 7");
  await expect.poll(() => ana.clockSeconds()).toBeGreaterThan(1);
  await mei.play(solution(3).slice(0, 5));
  await expect(ana.card("Meiko")).toContainText("5 MOVES · 2 TO GO");
  await ana.play(solution(3).slice(3, 4));
  await ana.sees(/^AGAINST Meiko$/);
  await ana.play(solution(3).slice(4));
  mei.send({ type: "end" });
  await expect(ana.results).toHaveText([/^1Ana .*7PERFECT$/, /^–Meiko .*2 TO GO$/]);
  await expect(ana.page.getByRole("option")).toHaveText(["Ana", "Meiko"]);
});

test("through a whole evening, a translated page says what an untranslated one does", async ({ server, person }) => {
  const host = await Bot.join(server, await server.createRoom(), "Mei");
  const [plain, translated] = [await person(), await person()];
  await translating(translated);
  const agree = async (landmark) => {
    await plain.sees(landmark);
    await expect(async () => expect(await textOf(translated)).toBe(await textOf(plain))).toPass({ timeout: 20_000 });
  };
  for (const { page } of [plain, translated]) await page.goto(`${server.url}/w/${host.room.watch_code}`);
  await agree("2 watching");
  const bo = await Bot.join(server, host.room.code, "Bo");
  host.send({ type: "settings", rank_by: "moves" });
  bo.send({ type: "sit_out" });
  await agree("sitting out");
  bo.send({ type: "sit_in" });
  await agree(/^Bo$/);
  for (const race of [1, 2]) {
    host.send({ type: "start" });
    await host.play(solution(3));
    await agree("Leading");
    bo.send({ type: "rename", name: `Bo the ${race}` });
    await agree(`Bo the ${race} can still beat`);
    bo.send({ type: "give_up" });
    await agree("Mei wins");
  }
  host.send({ type: "void", id: host.id, voided: true });
  await agree("No winner");
});

test("practice carries on when translated, and says each thing once", async ({ server, person }) => {
  const ana = await person();
  await translating(ana);
  await ana.practise(server.url);
  const message = ana.page.locator(".board-message");
  await ana.page.keyboard.press("2");
  await expect(message).toHaveText("THE MIDDLE PEG HAS NO DISK TO MOVE.");
  await ana.page.keyboard.press("h");
  await expect(message).toHaveText(/^DISK 3 MUST REACH[^a-z]* FIRST\.$/);
  await expect(ana.page.locator(".column")).toHaveText(["1 · FROM HERE", "2", "3 · TO HERE"]);
  await ana.play(solution(3).slice(0, 1));
  await expect(message).toHaveText("TAP A PEG TO LIFT A DISK, THEN TAP WHERE IT GOES. OR DRAG IT, OR PRESS 1 2 3.");
  await expect(ana.page.locator(".column")).toHaveText(["1", "2", "3 · GOAL"]);
});
