import { describe, expect, test } from "vitest";
import { parseClientFrame } from "#shared/protocol/commands.ts";
import { makeTableCode, parseTableId, parseTableLink } from "#shared/protocol/table-id.ts";
import { seatNames } from "#shared/text/names.ts";
import english from "#shared/text/site/index.ts";

describe("a table's id", () => {
  test.each([
    "k7m2pqx9rd",
    "K7M2P-QX9RD",
    " k7m2p qx9rd\r\n",
    "K7M2P–QX9RD",
    "Ｋ７Ｍ２ＰＱＸ９ＲＤ",
    "https://games.example/t/k7m2pqx9rd",
    "games.example/T/K7M2P-QX9RD/?seat=2#token",
    "Join us: https://games.example/t/k7m2pqx9rd.",
  ])("is found in %j", (input) => expect(parseTableId(input)).toBe("k7m2pqx9rd"));

  test.each(["", "k7m2pqx9r", "k7m2pqx9rdd", "k7m2pqx9r0", "https://games.example/"])(
    "is not in %j",
    (input) => expect(parseTableId(input)).toBe(null),
  );

  test.each([
    ["<HTTPS://Games.example/t/K7M2P-QX9RD/replay/2>", "https://games.example"],
    ["games.example/t/k7m2pqx9rd", "https://games.example"],
    ["localhost:8787/t/k7m2pqx9rd?seat=2", "http://localhost:8787"],
    ["k7m2pqx9rd", undefined],
  ])("in %j is at %s", (link, origin) => expect(parseTableLink(link)?.origin).toBe(origin));

  test("is read out in two halves", () => expect(makeTableCode("k7m2pqx9rd")).toBe("K7M2P-QX9RD"));
});

describe("hello", () => {
  const hello = (fields) =>
    parseClientFrame(
      JSON.stringify({ type: "hello", protocol: 1, key: "k".repeat(22), name: "Ann", ...fields }),
    );

  test.each([
    ["  Ann \n Lee ", "Ann Lee"],
    ["王小明", "王小明"],
    ["می\u200cخواهم", "می\u200cخواهم"],
    ["🦊".repeat(24), "🦊".repeat(24)],
    ["<img src=x>", "<img src=x>"],
    ["\u001b[2J\u202eAnn\u0000", "[2J Ann"],
  ])("keeps the name %j as %j", (name, kept) => expect(hello({ name }).frame.name).toBe(kept));

  test.each([
    ["", "It is empty."],
    ["\u200b\u3164 ", "It is empty."],
    ["x".repeat(25), "It is longer than 24 characters."],
  ])("refuses the name %j and says why", (name, why) => {
    expect(hello({ name }).detail).toBe(`See "name": ${why}`);
  });

  test("never repeats a bad key", () => {
    const refusal = hello({ key: "my secret key, with spaces" });
    expect(refusal.error.code).toBe("frame/malformed");
    expect(JSON.stringify(refusal)).not.toContain("secret key");
  });

  test("from another protocol is told so, whatever else it holds", () => {
    expect(hello({ protocol: 2, key: 5 }).error.code).toBe("frame/protocol");
  });
});

test("equal names are told apart", () => {
  const seats = ["Ann", "ann", "Ann (2)", null, "Widget"].map((name) => ({ name, bot: null }));
  expect(seatNames(seats, english)).toEqual([
    "Ann",
    "ann (2)",
    "Ann (2) (2)",
    "Widget",
    "Widget (2)",
  ]);
});
