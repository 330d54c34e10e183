import * as fc from "fast-check";
import { expect, test } from "vitest";
import { makeWords, parseWords } from "#shared/protocol/recovery.ts";

// BIP 39's published vector for sixteen bytes of 0x7f.
const KEY = Buffer.alloc(16, 0x7f).toString("base64url");
const WORDS = "legal winner thank year wave sausage worth useful legal winner thank yellow";

test("a key's words are those of BIP 39", () => {
  expect(makeWords(KEY).join(" ")).toBe(WORDS);
});

test("a new key and one of 0.1.1 both come back from their words", () => {
  fc.assert(
    fc.property(fc.stringMatching(/^([\w-]{21}A|[\w-]{32})$/), (key) => {
      expect(parseWords(makeWords(key).join(" "))).toEqual({ key });
    }),
    { seed: 1 },
  );
});

test.for([
  ` ${WORDS.toUpperCase()}.\r\n`,
  WORDS.replaceAll(" ", ",\u00a0"),
  WORDS.replaceAll(" ", "-"),
  WORDS.replace(/(\w{4})\w+/g, "$1"),
  WORDS.replace("sausage", "sausige").replace("legal", "ｌéga\u200bl"),
  WORDS.replace(/\w+ ?/g, (word, at) => `${at}) ${word}\n`),
])("words are accepted as %j", (typed) => {
  expect(parseWords(typed)).toEqual({ key: KEY });
});

test("a mistake is named", () => {
  expect(parseWords(WORDS.replace(" yellow", ""))).toEqual({ flaw: "count", count: 11 });
  expect(parseWords(WORDS.replace("wave", "wvae"))).toEqual({
    flaw: "unknown",
    place: 5,
    word: "wvae",
  });
  expect(parseWords(WORDS.replace("yellow", "year"))).toEqual({ flaw: "mismatch" });
});
