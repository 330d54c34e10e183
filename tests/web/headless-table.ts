/**
 * Mounts a game's real table with no browser, and reads back what it writes and what it explains.
 * The canvas is a pen that only notes its words.
 */
import { setImmediate } from "node:timers/promises";
import { effect, signal } from "@preact/signals";
import { h } from "preact";
import prerender from "preact-iso/prerender";
import { vi } from "vitest";
import { stageSize } from "#web/stage/least.ts";

const { inert, Chained, room, drawings, layers, motions } = vi.hoisted(() => {
  /** Takes any use, and does nothing. */
  const inert = new Proxy(Object.bind(), {
    get: (_, key) =>
      key === Symbol.toPrimitive
        ? () => 1
        : /^(then|hidden)$/.test(String(key))
          ? undefined
          : inert,
    set: () => true,
    apply: () => inert,
    construct: () => inert,
  });
  for (const name of [
    "document",
    "addEventListener",
    "removeEventListener",
    "matchMedia",
    "getComputedStyle",
    "Image",
    "Path2D",
    "DOMMatrix",
  ])
    vi.stubGlobal(name, inert);
  vi.stubGlobal("HTMLCanvasElement", class {});
  vi.stubGlobal("navigator", { languages: [], userActivation: { hasBeenActive: false } });
  /** Any method that it lacks gives it back, as Phaser's setters do. */
  function Chained() {
    const self = new Proxy({}, { get: (own, key) => (key in own ? own[key] : () => self) });
    return self;
  }
  return {
    inert,
    Chained,
    room: { width: 1130, height: 732, ratio: 1 },
    drawings: [],
    layers: [],
    motions: [],
  };
});

vi.mock("phaser", () => ({ default: { GameObjects: { Image: Chained } } }));

vi.mock("#web/stage/stage.ts", async () => {
  const { Motion } = await import("#web/stage/motion.ts");
  const mount = () => {
    const stops = [];
    motions.push(new Motion(() => {}, signal(false)));
    return {
      ...{
        element: inert,
        scene: inert,
        textures: inert,
        redraw: inert,
        onKey: inert,
      },
      viewport: signal(room),
      motion: motions.at(-1),
      watch: (draw) => stops.push(effect(draw)),
      onDestroy: (stop) => stops.push(stop),
      destroy: () => stops.map((stop) => stop()),
    };
  };
  return { Stage: { mount } };
});

vi.mock("#web/stage/drawing.ts", async (original) => ({
  ...(await original()),
  Drawing: class extends Chained {
    art = null;
    box = room;
    constructor(_, name) {
      super();
      this.name = name;
      drawings.push(this);
    }
    show = (art, box = this.box) => Object.assign(this, { art, box });
    posed = null;
    pose = ({ box }) => Object.assign(this, { posed: box });
    destroy = () => this.show(null);
  },
}));

vi.mock("#web/stage/spots.ts", async (original) => ({
  ...(await original()),
  Spots: class {
    pointed = signal(null);
    spots = [];
    constructor() {
      layers.push(this);
    }
    set(spots) {
      this.spots = spots;
    }
    dismissTip() {}
  },
}));

stageSize.value = room;

// A scene may put a picture of its own behind the canvas.
vi.mock("preact", async (original) => ({ ...(await original()), render() {} }));

const painted = new Map();

function wordsOf({ key, paint }, { width, height }) {
  if (!painted.has(key)) {
    const words = [];
    const pen = new Proxy(
      { fillText: (text) => words.push(text), measureText: () => ({ width: 1 }) },
      { get: (own, name) => own[name] ?? inert },
    );
    paint(pen, width, height);
    painted.set(key, words.join(" "));
  }
  return painted.get(key);
}

const INLINE = /^(span|output|strong|small|b|bdi)$/;

/**
 * The explanations in a page, and the lines of text that have none. An element's `title` explains all
 * that it holds, and a term's explains its value. A game's panel of moves is left out.
 */
function readMarkup(html) {
  const [tips, texts] = [[], []];
  const open = [{}];
  for (const [, closing, name, attributes, text] of html.matchAll(/<(\/?)(\w+)([^>]*)>|([^<]+)/g)) {
    if (text) texts.push({ text, within: [...open] });
    if (closing) open.pop();
    if (!name || closing) continue;
    const tip = / title="([^"]*)"/.exec(attributes)?.[1];
    const skipped = open.some(({ panel }) => panel);
    if (tip && !skipped && !attributes.includes("button-icon")) tips.push(tip);
    if (tip && open.at(-1).name === "dt") open.at(-2).explained = true;
    const panel = attributes.includes("kit-panel");
    if (!attributes.endsWith("/")) open.push({ name, panel, explained: tip || panel });
  }
  const loose = texts.filter(({ within }) => !within.some(({ explained }) => explained));
  const blocks = Map.groupBy(loose, ({ within }) =>
    within.findLast(({ name }) => !INLINE.test(name)),
  );
  return {
    tips,
    loose: [...blocks.values()].map((line) => line.map(({ text }) => text).join(" ")),
  };
}

export async function entryOf(id) {
  return (await import("#web/games/index.ts")).games[id];
}

const FRAME_MS = 25;

/** Plays an animation on a clock of its own, as fast as it will go. */
async function secondsOf(animate) {
  let [now, done] = [0, false];
  performance.now = () => now;
  const ended = animate().finally(() => (done = true));
  for (await setImmediate(); !done; await setImmediate()) {
    now += FRAME_MS;
    motions.at(-1).advance(now);
  }
  delete performance.now;
  await ended;
  return now / 1000;
}

/** A table that shows any of one game's moments. */
export async function mountHeadless(id, first, names) {
  const entry = await entryOf(id);
  const [{ default: table }, { default: text }] = [await entry.table(), await entry.catalogue()];
  const shown = signal(first);
  const play = {
    ...{ text, local: true, staged: true, id: "", shown, latest: shown },
    names: signal(names),
    players: signal(names.map((name) => ({ name, bot: null, present: true }))),
    ...{ thinking: signal(null), sending: signal([]), signal() {}, onSignal: () => () => {} },
  };
  drawings.length = 0;
  layers.length = 0;
  const scene = await table.mount(inert, play);
  const markup = async (Part) => (Part ? (await prerender(h(Part, { play }))).html : "");
  return {
    destroy: () => scene.destroy(),
    paused: (view) => table.paused?.(view),
    async secondsToShow(from, to) {
      const seconds = await secondsOf(() => scene.animate(from, to, 1));
      shown.value = to;
      return seconds;
    },
    async look(moment) {
      shown.value = moment;
      scene.show(moment);
      // A table turns to face a new viewer.
      for (const motion = motions.at(-1); motion.moving; await setImmediate())
        motion.advance(Number.POSITIVE_INFINITY);
      const written = drawings
        .filter(({ art }) => art)
        .map(({ name, art, box, posed }) => ({
          name,
          box: posed ?? box,
          words: wordsOf(art, box),
        }));
      const page = (await markup(table.Progress)) + (await markup(table.Overlay));
      return {
        written: written.filter(({ words }) => words),
        spots: layers.flatMap(({ spots }) => spots),
        ...readMarkup(page),
      };
    },
  };
}
