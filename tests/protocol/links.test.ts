import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  ID_ALPHABET,
  makeTableCode,
  makeTablePath,
  parseTableAddress,
  parseTableId,
  parseTableLink,
} from "#shared/protocol/table-id.ts";
import { tidyAddress } from "#web/pages/address.ts";

const ID = "k7m2pqx9rd";
const SITE = "https://games.example";
const TOKEN = "V1StGXR8_Z5jdHi6B-myT_a-";

const TAILS = [
  ...".,;:!?)]}>\"'*_~-/|…™²%",
  ...[
    "。",
    "，快来",
    "）。",
    "」です",
    "에서",
    "ครับ",
    "।",
    "؟",
    "،",
    "»",
    "’s",
    "\u200e",
    "\u200b.",
  ],
  ...[
    "—see you",
    "--see you",
    "__",
    ").",
    "/)",
    "...",
    "&gt;",
    "%29",
    "%E3%80",
    "🎉",
    "？",
    "%20and",
  ],
];

describe.each([
  `/t/${ID}`,
  `/t/${ID}?seat=South`,
  `/t/${ID}?seat=2`,
  `/t/${ID}?watch`,
  `/t/${ID}#seat=${TOKEN}`,
  `/t/${ID}/replay/12`,
  `/t/${ID}/replay/3?move=40&seat=2`,
])("the link %s", (path) => {
  test("is read whole from any sentence", () => {
    for (const lead of ["", "(", "Join:", "来玩", "«", "\u202b", "[here]("])
      for (const tail of TAILS) {
        const link = parseTableLink(lead + SITE + path + tail);
        expect(link.origin + makeTablePath(link), lead + tail).toBe(SITE + path);
      }
  });

  test("is mended in the address bar", () => {
    for (const tail of TAILS) expect(tidyAddress(new URL(SITE + path + tail)), tail).toBe(path);
  });
});

test.each([
  ["/rules/golf).", "/rules/golf"],
  ["/。", "/"],
  ["/local/a-b_c/replay/2?move=3", "/local/a-b_c/replay/2?move=3"],
  ["/T/K7M2P-QX9RD/?fbclid=x&Seat=s", `/t/${ID}?seat=s`],
  ["/t/nothing", "/t/nothing"],
])("the address %s opens %s", (typed, path) =>
  expect(tidyAddress(new URL(SITE + typed))).toBe(path),
);

test.each([
  [`来玩games.example/t/${ID}吧`, SITE],
  [`(192.168.1.5:8787/t/${ID})`, "http://192.168.1.5:8787"],
  [`[::1]:8787/t/${ID}`, "http://[::1]:8787"],
  [`https://out.example/?u=${encodeURIComponent(`${SITE}/t/${ID}`)}&h=1`, SITE],
])("%s points to %s", (link, origin) =>
  expect(parseTableLink(link)).toMatchObject({ origin, id: ID }),
);

describe("a code", () => {
  test.each([
    "The code is K7M2P-QX9RD",
    "code:k7m2pqx9rd, see you Wednesdays",
    "there k7m2p qx9rd never",
    "Super-duper! K7M2P - QX9RD. Call 5552345678",
    "房间号是Ｋ７Ｍ２Ｐ－ＱＸ９ＲＤ，快来",
    "コードはK7M2PーQX9RDです",
    "الرمز \u200eK7M2P-QX9RD\u200e!",
    "_K7M2P-QX9RD_",
  ])("is found in %j", (sentence) => expect(parseTableId(sentence)).toBe(ID));

  test("is found among words that could be one, whatever its letters", () => {
    const ids = fc.string({ unit: fc.constantFrom(...ID_ALPHABET), minLength: 10, maxLength: 10 });
    fc.assert(
      fc.property(ids, (id) => parseTableId(`Hey there ${makeTableCode(id)} makes seven`) === id),
      { seed: 1, numRuns: 500 },
    );
  });

  test.each(["See you on Wednesdays", "The code is K7M2P-QX9R", `${SITE}/t/${ID}d`])(
    "is not made up from %j",
    (sentence) => expect(parseTableAddress(sentence)).toBe(null),
  );
});
