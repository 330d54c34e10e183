import { beforeAll, expect, test } from "vitest";
import { makeTableCode, parseTableId } from "#shared/protocol/table-id.ts";
import { recordOf } from "#tests/records/games.ts";
import { choose, openDevice } from "./devices.ts";
import { PHONE, type Server, startServer } from "./harness.ts";

let server: Server;
beforeAll(async () => {
  server = await startServer();
});

async function join(name, typed) {
  const device = await openDevice(server.url, { name, screen: PHONE });
  await device.page.locator(".join input").fill(typed);
  await device.page.keyboard.press("Enter");
  return device;
}

test("a link, a code and a private link work inside a sentence, and namesakes are told apart", async () => {
  const ann = await openDevice(server.url, { name: "Ann" });
  const link = await ann.invite("Golf");
  const twin = await openDevice(`${link}?seat=2）。快来`, { name: "\u0410nn\u200b" });
  await expect.poll(() => twin.table?.you.seat).toBe(1);
  expect(twin.page.url()).toBe(link);
  const cy = await join("Cy", `The code is ${makeTableCode(parseTableId(link))}, hurry`);
  await expect.poll(() => cy.table?.you.seat).toBe(2);

  await twin.button("Chat").click();
  await twin.button("Good luck").click();
  await ann.button("Chat").click();
  expect(await ann.page.getByRole("dialog").locator(".chat-name").textContent()).toBe(
    "\u0410nn\u200b (2)",
  );

  await cy.button("People and table").click();
  await cy.button("Move to another device").click();
  const field = cy.page.getByLabel("Your private seat link");
  const laptop = await join("Di", `Open this (${await field.inputValue()}).`);
  await expect.poll(() => laptop.table?.you.seat).toBe(2);
});

test("a file's fault is named, and a record that fails its proof says so first", async () => {
  const record = recordOf("golf", 1, { holes: 1 });
  const ann = await openDevice(`${server.url}/you`, { screen: PHONE });
  await choose(ann, "Import", JSON.stringify(record));
  await ann.page.getByText("a game’s record, not an export").waitFor();
  const exported = '{"tableside":"device","format":1,"values":{"name":"José"}}';
  await choose(ann, "Import", Buffer.from(exported, "latin1"));
  await ann.page.getByText("Windows-1252. Save it again as UTF-8. Nothing changed.").waitFor();

  await choose(ann, "Open a saved game", JSON.stringify({ ...record, commitment: "0".repeat(64) }));
  await ann.page.getByRole("heading", { name: "This game does not verify" }).waitFor();
  expect(await ann.page.locator("canvas").count()).toBe(0);
  await ann.button("Watch it anyway").click();
  await ann.button("All moves").waitFor();
  expect(await ann.page.getByText("This game does not verify").isVisible()).toBe(true);
});
