import { beforeAll, expect, test } from "vitest";
import { type Server, startServer } from "./harness.ts";
import { openScripted } from "./scripted-table.ts";
import { namesSeen } from "./stage.ts";

const SMALL_PHONE = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true };

let server: Server;
beforeAll(async () => {
  server = await startServer();
});

test("among seven on a phone, a bid says what it means or why it is barred, before it is made", async () => {
  const table = await openScripted(server, "oh-hell", {
    seats: 7,
    screen: SMALL_PHONE,
    arrange: (state) => ({ ...state, bids: [null, 1, 1, 1, 1, 1, 1], due: [0] }),
  });
  const { page } = table;
  const button = (name) => page.getByRole("button", { name, exact: true });
  await button("1").tap();
  await page.getByText("The dealer may not make the bids add up").waitFor();
  expect(await button("Bid 1").isDisabled()).toBe(true);
  await button("2").tap();
  await page.getByText("Take exactly 2 for 12 points.").waitFor();
  expect(table.received).toEqual([]);
  await button("Bid 2").tap();
  await page.getByText("Overbid by 1").first().waitFor();
  expect(table.received).toEqual([{ type: "bid", tricks: 2 }]);
  expect(table.errors).toEqual([]);
});

test("a seat that may bid blind sees no card until it looks, and can then bid by keys", async () => {
  const table = await openScripted(server, "spades", {
    seats: 4,
    viewer: 1,
    arrange: (state) => ({ ...state, unseen: [1, 3] }),
  });
  const { page } = table;
  const faces = () => namesSeen(page, /^card ..$/);
  expect(await faces()).toEqual([]);
  await page.getByRole("button", { name: "Look at my cards" }).click();
  await expect.poll(faces).toHaveLength(13);
  await page.locator('.table[data-lagging="false"] .kit-bids').waitFor();
  await expect
    .poll(() => page.keyboard.press("0").then(() => page.getByText("Nil: take no trick").count()))
    .toBe(1);
  await page.keyboard.press("b");
  await expect.poll(() => table.received).toEqual([{ type: "look" }, { type: "bid", tricks: 0 }]);
});
