import { expect, test, vi } from "vitest";
import { CARD_IDS, HAZARD_IDS } from "#shared/games/last-light/content/index.ts";
import { cardArt, hazardArt } from "#web/games/last-light/art/faces.ts";
import { tagBox } from "#web/games/last-light/art/frame.ts";
import { rowsOf, setLines } from "#web/games/last-light/art/lettering.ts";

vi.hoisted(() => {
  vi.stubGlobal("Path2D", class {});
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("matchMedia", () => ({ addEventListener() {} }));
});

/** A pen that only notes its words. Each letter is 6 wide, and the space for a sign 12. */
function notingPen() {
  const nothing = () => {};
  const gradient = () => ({ addColorStop: nothing });
  const written = [];
  const pen = {
    written,
    fillText: (words, _x, y) => written.push({ words, y }),
    measureText: (words) => ({ width: 6 * words.replace("\u2003", "mm").length }),
    getTransform: () => ({ a: 1 }),
    createLinearGradient: gradient,
    createRadialGradient: gradient,
  };
  return new Proxy(pen, { get: (_, name) => pen[name] ?? nothing });
}

const style = { size: 12 };

test.each([
  ["Quarterstaff", ["Quar-", "terstaff"]],
  ["Strike 2+energy/12", ["Strike 2+", "energy/12"]],
  ["or ward\u00a03", ["or ward\u00a03"]],
  ["(+3\u00a0Armoured)", ["(+3", "Armoured)"]],
  ["面前的所有危险获得雾隐", ["面前的所有危险", "获得雾隐"]],
  ["对每个面前的危险横扫\u00a02", ["对每个面前的危险", "横扫\u00a02"]],
  ["雾隐雾隐雾隐雾隐雾隐雾隐", ["雾隐雾隐雾隐雾隐雾隐", "雾隐"]],
])("%s breaks to rows of ten letters, and loses none", (text, rows) => {
  expect(rowsOf(notingPen(), text, 60, style)).toEqual(rows);
});

test("rules are said in full, else briefly, else only those that matter most", () => {
  const lines = [
    { sign: "letGo", text: "Let go: hurt\u00a02", brief: "hurt\u00a02", matters: -1 },
    { sign: "stays", text: "Stays: hurt\u00a01", brief: "hurt\u00a01" },
  ];
  const set = (most) => {
    const { rows, more } = setLines(notingPen(), lines, 60, style, most);
    return [rows.map(({ text }) => text.replace("\u00a0", " ")).join("/"), more];
  };
  expect([4, 3, 1].map(set)).toEqual([
    ["Let go:/hurt 2/Stays:/hurt 1", false],
    ["hurt 2/hurt 1", false],
    ["hurt 1", true],
  ]);
});

test.each([
  [59, 122],
  [86, 128],
])("no face of %ix%i cuts a word or writes off its card", (width, height) => {
  const worn = { progress: 1, fuse: 2, marked: true, prize: "oakHeart" };
  const pen = notingPen();
  for (const kind of CARD_IDS) cardArt({ kind, frost: 1 }).paint(pen, width, height);
  for (const kind of HAZARD_IDS)
    hazardArt({ kind, ...worn }, 9, null, "wolfRoad").paint(pen, width, height);
  expect(pen.written.length).toBeGreaterThan(3 * CARD_IDS.length);
  expect(pen.written.filter(({ words, y }) => words.includes("…") || y < 9 || y > height)).toEqual(
    [],
  );
});

test.each([
  [70, 122, 1],
  [87, 122, 2],
  [200, 272, 2],
])("on a face of %ix%i, every word stays above its %i tags", (width, height, tags) => {
  const pen = notingPen();
  for (const kind of CARD_IDS) cardArt({ kind }, tags).paint(pen, width, height);
  for (const kind of HAZARD_IDS)
    hazardArt({ kind }, 9, null, "wolfRoad", tags).paint(pen, width, height);
  const top = tagBox({ x: 0, y: 0, width, height }, tags - 1).y;
  expect(Math.max(...pen.written.map(({ y }) => y))).toBeLessThan(top - 2);
});
