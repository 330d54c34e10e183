import { expect, test } from "vitest";
import { keyOf, makeTable, openSocket, SITE } from "./client.ts";

const BROWSER = { Origin: SITE, "User-Agent": "Mozilla/5.0" };

test.each([
  ["a page of 0.1.1", BROWSER, undefined, ["frame/protocol"]],
  ["a page that names its build", BROWSER, "/assets/index.js", []],
  ["a program", {}, undefined, []],
  ["a program that sends an Origin", { Origin: SITE }, undefined, []],
])("%s is served, and only the old page is told to reload", async (_, headers, build, codes) => {
  const socket = await openSocket(`/api/tables/${await makeTable()}/socket`, headers);
  socket.raw(JSON.stringify({ type: "hello", protocol: 1, key: keyOf("ann"), name: "Ann", build }));
  socket.raw(JSON.stringify({ type: "sit", n: 1 }));
  await socket.until(() => socket.frames.find(({ ack }) => ack === 1));
  expect(socket.frames.flatMap(({ code }) => code ?? [])).toEqual(codes);
});
