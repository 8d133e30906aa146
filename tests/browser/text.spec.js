import { Bot } from "./support/bot.js";
import { codeOf, expect, NETWORK_ERRORS, test } from "./support/fixtures.js";

test("a name that cannot be used gets a clear message, and its owner stays the host", async ({ server, person }) => {
  const ana = await person();
  await ana.page.goto(server.url);
  await ana.press("Create room");
  await ana.sees("Type your name.");
  await expect(ana.page.getByLabel("Your name")).toBeFocused();
  await ana.page.getByLabel("Your name").fill("\u200b ");
  await ana.press("Create room");
  await ana.sees("Type a name with at least one visible character.");
  await Bot.join(server, codeOf(ana.page.url()), "Early bird");
  await ana.enterAs("A".repeat(25));
  await ana.sees("That name is too long.");
  await expect(ana.page.getByLabel("Your name")).toHaveValue("A".repeat(25));
  await ana.enterAs("Ana");
  await expect(ana.players.filter({ hasText: "Ana" })).toHaveText("Ana you · host");
});

for (const way of ["Create room", "Race the computer"]) {
  test(`a name of 30 characters at ${way} costs nobody the room, even after a reload`, async ({ server, person }) => {
    const ana = await person();
    await ana.page.goto(server.url);
    await ana.page.getByLabel("Your name").fill("A".repeat(30));
    await ana.press(way);
    await ana.sees("That name is too long.");
    const code = codeOf(ana.page.url());
    await Bot.join(server, code, "Early bird");
    await ana.page.reload();
    await ana.enterAs("Ana");
    await expect(ana.button("Host")).toBeVisible();
    const { owner, players } = await server.api(`rooms/${code}`);
    expect(players.find(({ id }) => id === owner).name).toBe("Ana");
  });
}

test("names stay text, in any script, and twins are told apart", async ({ server, person }) => {
  const ana = await person();
  const code = codeOf(await ana.createRoom(server.url, "Ana"));
  const names = ["<img src=x onerror=a()>", "=1+1", "李小龍", "محمد", "👩‍👩‍👧‍👦"];
  for (const name of [...names, "ana"]) await Bot.join(server, code, name);
  await expect(ana.players).toHaveText(["Ana you · host", ...names, "ana 2"]);
});

test("a code opens its room however it is typed or pasted", async ({ server, person }) => {
  const code = await server.createRoom();
  const bo = await person();
  const spaced = ` ${code.slice(0, 4).toLowerCase()} - ${code.slice(4)} `;
  for (const typed of [
    spaced,
    `Code: ${code.slice(0, 4)}-${code.slice(4)}`,
    `Race me! https://example.com/hanoi/r/${code}?from=chat`,
  ]) {
    await bo.page.goto(server.url);
    await bo.page.getByLabel("Room code or link").fill(typed);
    await bo.press("Join");
    await bo.sees("Join the race");
    await expect(bo.page).toHaveURL(`${server.url}/r/${code}`);
  }
  await bo.page.goto(`${server.url}/r/${code.toLowerCase()}/`);
  await expect(bo.page).toHaveURL(`${server.url}/r/${code}`);
});

test.describe(() => {
  test.use({ expectedErrors: NETWORK_ERRORS });

  test("a link that leads nowhere says so, and offers a way on", async ({ server, person }) => {
    const bo = await person();
    for (const path of ["r/22222222", "w/2222222222", "r/22222222/screen", "r/%E2%82"]) {
      await bo.page.goto(`${server.url}/${path}`);
      await bo.sees("No room has this code.");
    }
    await bo.page.goto(`${server.url}/no/such/page`);
    await bo.sees("There is nothing at this address.");
    await bo.page.getByRole("link", { name: "Go to the home page" }).click();
    await expect(bo.button("Create room")).toBeVisible();
  });
});
