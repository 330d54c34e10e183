import { renderUnicodeCompact } from "uqr";
import { expect, test } from "vitest";
import { banner } from "#cli/serve/messages.ts";

const on = (host, own = ["172.17.0.1", "192.168.1.20"]) =>
  banner({ host, port: 8787, data: "/tables" }, own);
const qr = (link) => renderUnicodeCompact(link, { border: 2 });

test("on loopback it gives the link, the data folder and how to let friends in", () => {
  const text = on("127.0.0.1");
  expect(text).toContain("ready at http://127.0.0.1:8787\n");
  expect(text).toContain("/tables");
  expect(text).toContain("--host 0.0.0.0");
  expect(text).not.toContain("█");
});

test("a home-network address gets a QR code of its link", () => {
  expect(on("10.0.0.7")).toContain(qr("http://10.0.0.7:8787"));
});

test("on every address, the home network's comes first and gets the QR code", () => {
  const text = on("0.0.0.0");
  expect(text).toContain("ready at http://192.168.1.20:8787\n");
  expect(text).toContain("also at http://172.17.0.1:8787\n");
  expect(text).toContain(qr("http://192.168.1.20:8787"));
});

test("on every address of a computer with no network, the link is loopback", () => {
  expect(on("0.0.0.0", [])).toContain("ready at http://127.0.0.1:8787\n");
});

test("an IPv6 address is bracketed", () => {
  expect(on("::1")).toContain("http://[::1]:8787");
});
