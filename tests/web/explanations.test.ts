/** Nothing that any game shows, and no refusal, is without an explanation. */
import { globSync, readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { bidMeaning, doubleMeaning } from "#shared/games/broken-ark/text/meaning.ts";
import {
  CARD_IDS,
  HAZARD_IDS,
  PERK_IDS,
  RELIC_IDS,
  TRAVELLER_IDS,
} from "#shared/games/last-light/content/index.ts";
import { cardRules, hazardRules, keywordsOf } from "#shared/games/last-light/text/faces.ts";
import { glossesOf } from "#shared/games/last-light/text/glossary.ts";
import { helpOf, lineOf } from "#shared/games/last-light/text/lasting.ts";
import { terms } from "#shared/games/last-light/text/terms.ts";
import { forTables, loadKit, randomGame, registered } from "#tests/games/kits.ts";
import { mountHeadless } from "./headless-table.ts";

const NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"];
const [TABLES, LOOKS] = [4, 8];

/** What a game's table shows at moments spread through a few random games. Sheets are all words. */
async function looksAt(id, game) {
  const tables = [];
  await forTables(game, await loadKit(id), TABLES, (table) => void tables.push(table));
  const looks = [];
  for (const table of tables) {
    const steps = randomGame(game, table).filter(({ before }) => !game.pause?.(before));
    const moments = steps
      .map(({ before, seat }, moves) => ({
        ...{ seat, moves, turn: moves, phase: "playing", events: [] },
        view: game.view(before, seat),
        waitingOn: game.waitingOn(before),
      }))
      .filter(({ moves }) => moves % Math.ceil(steps.length / LOOKS) === 0);
    const mounted = await mountHeadless(id, moments[0], NAMES.slice(0, table.seats));
    for (const moment of moments) looks.push(await mounted.look(moment));
    mounted.destroy();
  }
  return looks;
}

const isOver = (spot, { x, y, width, height }) =>
  Math.abs(x + width / 2 - spot.x - spot.width / 2) <= spot.width / 2 &&
  Math.abs(y + height / 2 - spot.y - spot.height / 2) <= spot.height / 2;

/** More than a name: at least four words, none of them a value that went missing. */
const explains = (words) => /(\S+\s+){3}\S/.test(words) && !/undefined|NaN|\[object/.test(words);

const unique = (items) => [...new Set(items)];

describe.each(registered)("%s", (id, game) => {
  let all = [];
  beforeAll(async () => {
    all = await looksAt(id, game);
  }, 60_000);

  test("every card, counter and sign on the cloth says what it is when it is pressed and held", () => {
    expect(all.flatMap(({ written }) => written).length).toBeGreaterThan(all.length);
    const bare = all.flatMap(({ written, spots }) =>
      written.filter(
        ({ box }) =>
          !spots.some((spot) => isOver(spot.box, box) && explains(spot.tip || spot.label)),
      ),
    );
    expect(unique(bare.map(({ name, words }) => `${name}: ${words}`))).toEqual([]);
  });

  test("so does every counter in the bar and over the cloth", () => {
    const tips = all.flatMap((look) => look.tips);
    expect(tips.length).toBeGreaterThanOrEqual(all.length);
    expect(unique(tips.filter((tip) => !explains(tip)))).toEqual([]);
    const counters = all.flatMap(({ loose }) => loose.filter((words) => /\d/.test(words)));
    expect(unique(counters.filter((words) => !explains(words)))).toEqual([]);
  });

  test("every refusal in its rules has a sentence", async () => {
    const { refusals } = (await import(`../../shared/games/${id}/text/index.ts`)).default.words;
    const rules = globSync(`shared/games/${id}/**/*.ts`).filter((path) => !/\btext\b/.test(path));
    const code = new RegExp(`(?<=")(${id}|cards)/[a-z-]+(?=")`, "g");
    const codes = rules.flatMap((path) => readFileSync(path, "utf8").match(code) ?? []);
    expect(unique(codes).filter((each) => !refusals[each])).toEqual([]);
  });
});

/** Ordinary English, and the counters that stand above the hazards with their own explanations. */
const PLAIN = `a all and as becomes card cards choice draw effect free gain hand hazard hazards health
  in it leaves maximum never no of or played random road stays upgrade coin coins energy light`;

test.each([
  ["card", CARD_IDS, cardRules],
  ["hazard", HAZARD_IDS, hazardRules],
])("every keyword on a %s of Last Light is explained by that card", (sort, kinds, rulesOf) => {
  const names = [...CARD_IDS, ...HAZARD_IDS].map(terms.name).sort((a, b) => b.length - a.length);
  const anyName = new RegExp(
    `(?<=(?:[Gg]ain|becomes|\\d|^|,| or) ?)(${names.join("|")})\\b(?![:\u00a0])`,
    "g",
  );
  const wordsIn = (text) => text.toLowerCase().match(/[a-z]+/g) ?? [];
  const bare = kinds.flatMap((kind) => {
    const glosses = glossesOf(kind, sort).map((line) => line.split(":")[0]);
    const known = wordsIn(`${PLAIN} ${glosses}`);
    const face = [
      ...rulesOf(kind).map(({ text }) => text.replace(anyName, "")),
      ...(sort === "hazard" ? keywordsOf(kind) : []),
    ];
    const unknown = wordsIn(face.join(" ")).filter((word) => !known.includes(word));
    return unknown.map((word) => `${kind}: ${word}`);
  });
  expect(bare).toEqual([]);
});

test("every keyword of a relic, a perk or a knack of Last Light is explained by it", () => {
  const keyword =
    /\b(edge|ward|lob|sweep|mark|boon|crowd|wounds|dark|beast|barrier|spike|blister)/gi;
  const used = [...RELIC_IDS, ...PERK_IDS, ...TRAVELLER_IDS].flatMap((id) =>
    (lineOf(id).match(keyword) ?? []).map((word) => [id, word]),
  );
  const isExplained = ([id, word]) => helpOf(id).some((line) => RegExp(`^${word}`, "i").test(line));
  expect(used.length).toBeGreaterThan(20);
  expect(used.filter((each) => !isExplained(each))).toEqual([]);
});

test("a bid of Broken Ark says what it promises, and scores as in duplicate bridge", () => {
  expect(bidMeaning({ level: 2, strain: "H" }, 0, { vulnerable: "EW" })).toBe(
    "Your side must take 8 of 13 tricks, with hearts as trumps. Making it scores +110, and each trick short −50.",
  );
  expect(bidMeaning({ level: 3, strain: "N" }, 1, { vulnerable: "EW" })).toBe(
    "Your side must take 9 of 13 tricks, with no trumps. Making it scores +600, and each trick short −100.",
  );
  expect(
    doubleMeaning({ level: 4, strain: "S", doubled: 0, declarer: 0 }, { vulnerable: "none" }),
  ).toBe(
    "If they take 10 tricks, it scores +590 in place of +420. One trick short scores −100 in place of −50.",
  );
});
