/** People at real tables. Each listens to its own socket to know what to do, and acts only through the page. */
import { expect } from "vitest";
import { games } from "#shared/games/index.ts";
import { cardKind } from "#shared/games/last-light/content/index.ts";
import { choicesOf } from "#shared/games/last-light/roads.ts";
import { describeChoice } from "#shared/games/last-light/text/roads.ts";
import { terms } from "#shared/games/last-light/text/terms.ts";
import { seeded } from "#shared/random/random.ts";
import { DESKTOP, openPage } from "./harness.ts";
import { spot, tap } from "./stage.ts";

export function listen(page) {
  const device = {
    page,
    state: null,
    table: null,
    button: (name) => page.getByRole("button", { name, exact: true }),
    /** From the home page, makes a table and gives its link. */
    async invite(game) {
      await page.getByRole("article", { name: game }).getByText("Invite friends").click();
      return page.getByLabel("Link to this table").inputValue();
    },
    async menu(item) {
      await device.button("Menu").click();
      await page
        .getByRole("navigation", { name: "Menu" })
        .getByRole("button", { name: item })
        .click();
    },
  };
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      const frame = payload === "pong" ? {} : JSON.parse(payload);
      if (frame.type === "state" || frame.type === "table") device[frame.type] = frame;
    }),
  );
  return device;
}

export async function openDevice(url, { name, screen, device, alerts } = {}) {
  const visitor = await openPage(null, {
    alerts,
    screen: { reducedMotion: "reduce", ...(screen ?? DESKTOP) },
    device: { name, speed: "instant", botPace: "quick", ...device },
  });
  const listening = Object.assign(listen(visitor.page), visitor);
  await visitor.page.goto(url);
  return listening;
}

/** Presses a button that asks for a file, and gives it one. */
export async function choose({ page, button }, name, content) {
  const chooser = page.waitForEvent("filechooser");
  await button(name).click();
  const file = { name: "file.json", mimeType: "application/json", buffer: Buffer.from(content) };
  await (await chooser).setFiles(file);
}

/** Presses one of a tile's other ways in, which a phone keeps behind the tile's picture. */
export async function chooseWay(page, game, way) {
  const tile = page.getByRole("article", { name: game });
  await tile.waitFor();
  const more = tile.getByRole("button", { name: `More about ${game}` });
  const folded = await more.isVisible();
  if (folded) await more.click();
  await (folded ? page.getByRole("dialog") : tile).getByText(way, { exact: true }).click();
}

/** From the home page, seats `others` at a table on this device, and starts the game. */
export async function startPassAndPlay(page, game, others) {
  await chooseWay(page, game, "Set up on this device");
  for (const name of others) {
    await page.locator(".seat-free").first().click();
    await page.getByLabel("Someone who shares this device").fill(name);
    await page.keyboard.press("Enter");
    await page.locator(".seat-taken", { hasText: name }).waitFor();
  }
  await page.getByRole("button", { name: "Start", exact: true }).click();
}

async function reach(page, id) {
  for (const way of ["back", "on"])
    for (const row of ["Hazards", "Your hand"]) {
      const arrow = page.getByRole("button", { name: `${row}: ${way}`, disabled: false });
      while ((await spot(page, `card ${id}`).count()) === 0 && (await arrow.count()) > 0)
        await arrow.click();
    }
  await tap(page, `card ${id}`);
}

async function takeRoad(page, { view, seat }, id) {
  const choice = choicesOf(view, seat).find((each) => each.id === id);
  const chore = { upgrade: "Upgrade a card", scrap: "Scrap a card" }[id.split(":")[0]];
  const name = choice.card ? terms.name(choice.card) : describeChoice(choice, view).name;
  const control = (words) => page.getByRole("dialog").getByRole("button", { name: words });
  if (chore) await control(chore).click();
  await control(name).first().click();
}

const HANDS = {
  async "broken-ark"({ page, button }, move) {
    if (move.type === "play")
      return page.locator(`[data-spot="card ${move.card}"][aria-disabled="false"]`).click();
    if (move.type === "ready") return button("Ready").click();
    if (move.type === "claim") return button("The rest are mine").click();
    await button("Pass").click({ trial: true });
    if (move.type === "detain") {
      await page.keyboard.press("t");
      return page.getByRole("button", { name: "Face down" }).first().click();
    }
    const keys =
      move.type === "bid"
        ? [String(move.level), move.strain.toLowerCase()]
        : [move.type === "pass" ? "p" : "x"];
    for (const key of keys) await page.keyboard.press(key, { delay: 30 });
    if (move.type !== "pass") await page.locator(".ark-confirm .button-primary").click();
  },

  async "last-light"({ page, button, state }, move) {
    if (move.type === "perk") return;
    if (move.type === "answer")
      return (
        move.kind ? page.locator(".light-choices button").first() : button("Decline")
      ).click();
    if (move.type === "choose") return takeRoad(page, state, move.choice);
    await button("End turn").click({ trial: true });
    if (move.type === "endTurn") return button("End turn").click();
    if (move.type === "letGo") {
      // Until something is picked, a partner's move may close the row up under the finger.
      do await reach(page, move.hazard);
      while (!(await button("Let go").isVisible()));
      return button("Let go").click();
    }
    await reach(page, move.card);
    const { kind } = state.view.players[state.seat].hand.find(({ id }) => id === move.card);
    if (cardKind(kind).options.length > 1)
      await page.locator(".light-choices button").nth(move.option).click();
    for (const id of move.targets) await reach(page, id);
    if (await button("Play").isVisible()) await button("Play").click();
  },
};

export const moveWithScene = (device, move) => HANDS[device.table.game](device, move);

/** Plays as `normal` would, with the scene's own controls, until the game ends or `done` says so. */
export async function playWithScene(device, done = () => false) {
  const random = seeded(1);
  const poll = (read) => expect.poll(read, { interval: 10, timeout: 120_000 });
  for (;;) {
    const over = () =>
      device.state?.phase === "finished" || (device.state?.view && done(device.state));
    await poll(() => Boolean(over() || device.state?.waitingOn.includes(device.state.seat))).toBe(
      true,
    );
    if (over()) return;
    const { state, table } = device;
    const game = games[table.game];
    const own = ({ view, turn, phase }) =>
      JSON.stringify([
        turn,
        phase,
        view.players?.[state.seat],
        view.row?.filter(({ faces = 0 }) => faces === state.seat),
        view.due,
      ]);
    // Beside another player, it keeps to its own hazards, which cannot vanish under its finger.
    const view = state.view.row
      ? { ...state.view, row: state.view.row.filter(({ faces = 0 }) => faces === state.seat) }
      : state.view;
    await moveWithScene(device, game.bots.normal(view, random));
    await poll(() => own(device.state)).not.toBe(own(state));
  }
}
