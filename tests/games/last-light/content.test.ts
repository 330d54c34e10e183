import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { DIFFICULTIES } from "#shared/games/last-light/content/difficulties.ts";
import {
  boonsOf,
  CARD_IDS,
  cardKind,
  HAZARD_IDS,
  hazardKind,
  hazardsOf,
  PERK_IDS,
  RELIC_IDS,
  TRAVELLER_IDS,
  WORLD_IDS,
  WORLDS,
} from "#shared/games/last-light/content/index.ts";
import { FEATS } from "#shared/games/last-light/feats.ts";
import { cardRules, hazardRules } from "#shared/games/last-light/text/faces.ts";
import { describeFeat } from "#shared/games/last-light/text/feats.ts";
import { difficultyLines, lineOf, worldRules } from "#shared/games/last-light/text/lasting.ts";
import { terms } from "#shared/games/last-light/text/terms.ts";

const effectsOf = (kind) => [...cardKind(kind).options.flat(), ...(cardKind(kind).drawn ?? [])];
const picturesOf = (name) =>
  JSON.parse(readFileSync(`web/games/last-light/pictures/${name}.icons.json`, "utf8"));

describe("every turn is finite:", () => {
  test("no card brings a hazard of its own, or any card but a curse", () => {
    const brings = ({ does, kind }) =>
      ["spawn", "boon", "relic", "take"].includes(does) ||
      (does === "gain" && effectsOf(kind).length > 0);
    expect(CARD_IDS.filter((kind) => effectsOf(kind).some(brings))).toEqual([]);
  });

  test("nothing that can be let go or cleared leads back to itself", () => {
    const loops = (kind, trail) => {
      const { cleared, letGo, hides = [] } = hazardKind(kind);
      const spawned = [cleared, letGo]
        .flat()
        .flatMap((effect) => (effect?.does === "spawn" ? effect.kind : []));
      return (
        trail.includes(kind) || [...spawned, ...hides].some((next) => loops(next, [...trail, kind]))
      );
    };
    expect(HAZARD_IDS.filter((kind) => loops(kind, []))).toEqual([]);
  });
});

test("no card asks for two sets of targets from one row", () => {
  const twice = (effects, ...deeds) =>
    effects.filter(({ does }) => deeds.includes(does)).length > 1;
  expect(
    CARD_IDS.filter((kind) =>
      cardKind(kind).options.some((effects) => twice(effects, "strike", "repel")),
    ),
  ).toEqual([]);
});

test("everything has words, and no two kinds or feats share a name", () => {
  const names = [...CARD_IDS, ...HAZARD_IDS, ...RELIC_IDS].map(terms.name);
  const said = [
    ...CARD_IDS.flatMap((kind) => cardRules(kind)).map(({ text }) => text),
    ...HAZARD_IDS.flatMap((kind) => hazardRules(kind)).map(({ text }) => text),
    ...[...RELIC_IDS, ...PERK_IDS, ...TRAVELLER_IDS].map(lineOf),
    ...difficultyLines(DIFFICULTIES.length),
    ...WORLD_IDS.flatMap((world) => worldRules({ options: { world }, edition: 2 })),
    ...FEATS.flatMap(({ id }) => Object.values(describeFeat(id))),
  ];
  expect(said.filter((text) => /undefined|NaN|gauge|[{}]|^$/.test(text))).toEqual([]);
  expect(new Set(names).size).toBe(names.length);
  expect(new Set(FEATS.map(({ id }) => describeFeat(id).name)).size).toBe(FEATS.length);
});

describe.each(WORLD_IDS)("%s", (world) => {
  test.each([1, 2])("has a picture for all that edition %i deals there", (edition) => {
    const pictures = { ...picturesOf("opening"), ...picturesOf("common"), ...picturesOf(world) };
    const run = { options: { world }, edition };
    expect([...hazardsOf(run), ...boonsOf(run)].filter((kind) => !pictures[kind])).toEqual([]);
  });

  test("has the Beacon that the rules page says", () => {
    const lines = readFileSync("docs/rules/last-light.md", "utf8").split("\n");
    expect(lines.find((line) => line.includes(`\`${world}\``))).toContain(
      WORLDS[world].needs.join(", "),
    );
  });
});
