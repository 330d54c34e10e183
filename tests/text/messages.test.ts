import { execFileSync } from "node:child_process";
import { parsePo } from "pofile-ts";
import { describe, expect, test, vi } from "vitest";
import { allFaults, translationsIn } from "#scripts/messages/catalogues.ts";
import { compile, faultsOf } from "#scripts/messages/icu.ts";
import { allCalls, allMessages, catalogueOf, findCalls } from "#scripts/messages/source.ts";
import { inLanguage } from "./languages.ts";

describe("the project's messages", () => {
  test("each parses and is given its values, and so is each translation", () => {
    expect(allFaults(allMessages())).toEqual([]);
  });

  // The first page's own files load before any translation does.
  test("only a file in a text folder says one as it loads", () => {
    const early = allCalls().filter(({ atLoad, file }) => atLoad && !file.includes("/text/"));
    expect(early.map(({ file, english }) => `${file}: ${english}`)).toEqual([]);
  });
});

const callsIn = (code) => findCalls("web/a.ts", `import { t } from "./message.ts";\n${code}`);

describe("the source", () => {
  test("gives a message its context, note and values", () => {
    const code = `const a = { b: { /** Short. */ c: (n) => t("{n} of {m}", { n, m: 2 }) } };`;
    expect(callsIn(code)).toMatchObject([
      { english: "{n} of {m}", context: "b.c", note: "Short.", values: ["n", "m"], atLoad: false },
    ]);
  });

  test("may not compute a message, and is told the line", () => {
    expect(() => callsIn(`t(won ? "Won" : "Lost");`)).toThrow("web/a.ts:2");
  });

  test.each([
    ["shared/games/golf/text/words.ts", "golf"],
    ["web/games/golf/table.tsx", "golf"],
    ["web/games/golf/index.ts", "site"],
    ["web/room/Room.tsx", "site"],
  ])("in %s belongs to the catalogue %s", (file, catalogue) => {
    expect(catalogueOf(file)).toBe(catalogue);
  });
});

describe("a translation", () => {
  const english = "{names, list} took {n, plural, one {a card} other {# cards}} from {pile}";
  const message = { english, values: ["names", "n", "pile"] };

  test.each([
    ["{names, list}从{pile}拿了 {n} 张", []],
    ["{names, list} {namesCount, plural, one {tomó} other {tomaron}} {n} de {pile}", []],
    ["{names, list} {n}", ["{pile} is left out"]],
    ["{names, list} {pile}", ["{n} is left out"]],
    ["{names, list} {n} {pile} {pila}", ["there is no value {pila}"]],
    ["{names} {n} {pile}", ["write {names, list}"]],
    ["{names, list} {pile} {n, plural, one {#}}", ['{n} has no "other" case']],
    ["{names, list} {n, figur} {pile}", ['there is no format "figur"']],
    ["{names, list} {n} {pile", [expect.stringContaining("Error")]],
  ])("%s has the faults %j", (text, faults) => {
    expect(faultsOf(message, text)).toEqual(faults);
  });

  const catalogue = parsePo(
    [
      'msgid ""\nmsgstr ""',
      'msgctxt "replay.play"\nmsgid "Play"\nmsgstr "播放"',
      'msgctxt "hand.play"\nmsgid "Play"\nmsgstr "打出"',
      '#, fuzzy\nmsgid "Stop"\nmsgstr "停"',
    ].join("\n\n"),
  );

  test.each([
    ["is chosen by its context", "Play", "hand.play", "打出"],
    ["survives a new context", "Play", "film.start", "播放"],
    ["is not shown for changed English", "Play on", "hand.play", undefined],
    ["is not shown while it is a draft", "Stop", "", undefined],
  ])("%s", (_, english, context, shown) => {
    expect(translationsIn(catalogue, [{ english, context }])[0]?.[1]).toBe(shown);
  });

  test("has its language's lists, and what it lacks has English plurals", async () => {
    vi.resetModules();
    const { addTranslations, compiled } = await import("#shared/text/message.ts");
    addTranslations({ tag: "zh-Hans", messages: { won: compile("{names, list}获胜") } });
    const source = compile("{names, list} {namesCount, plural, one {wins} other {win}}");
    expect(compiled("won", source, { names: ["甲", "乙", "丙"] })).toBe("甲、乙和丙获胜");
    expect(compiled("new", source, { names: ["Ann"] })).toBe("Ann wins");
  });
});

test("plain Node formats a message, in production too, and a value stays text", () => {
  const script = `import { t } from "./shared/text/message.ts";
    console.log(t("{names, list} scored {score, figure}", { names: ["{score}", "#", "Cy"], score: -2 }));`;
  const env = { ...process.env, NODE_ENV: "production" };
  const said = execFileSync(process.execPath, ["--input-type=module", "-e", script], { env });
  expect(String(said).trim()).toBe("{score}, # and Cy scored −2");
});

test.each([
  ["AS", "Ana juega el as de picas."],
  ["QH", "Ana juega la reina de corazones."],
  ["7D", "Ana juega el 7 de diamantes."],
])("Spanish gives %s its article", async (card, said) => {
  const { words } = await inLanguage("es", "hearts");
  expect(words.event({ type: "played", seat: 0, card }, ["Ana"])).toBe(said);
});
