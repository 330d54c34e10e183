/** The flourishes that make a move felt. Each cleans up after itself. */
import { range } from "#shared/lists.ts";
import { DEPTH, Drawing, type Pose } from "#web/stage/drawing.ts";
import {
  around,
  between,
  boxOf,
  centreOf,
  middleOf,
  type Point,
  type Rect,
} from "#web/stage/geometry.ts";
import { EASE, type Script } from "#web/stage/motion.ts";
import { type Art, fillBox, type Pen, stamp, write } from "#web/stage/pen.ts";
import type { Stage } from "#web/stage/stage.ts";
import { faded, shine } from "../art/colour.ts";

const SLASH = "M0 92Q38 30 100 6 52 44 0 92Z";
/** Where a cleared card cracks, as shares of its size. Each shard is a slice between two of them. */
const CRACKS = [
  [0, 0],
  [0.6, 0],
  [1, 0],
  [1, 0.55],
  [1, 1],
  [0.35, 1],
  [0, 1],
  [0, 0.4],
] as const;
/** So many fly apart at once. A sweep that clears more lets the rest fade. */
export const MOST_SHATTERED = 3;

/** Shows a picture for one tween. */
function flourish(
  stage: Stage,
  script: Script,
  [art, box]: [Art, Rect],
  ms: number,
  poseAt: (share: number) => Pose,
  ease = EASE.out,
): Promise<void> {
  if (script.instant) return Promise.resolve();
  const drawing = new Drawing(stage, "", DEPTH.effects).show(art, box);
  return script.tween(
    ms,
    (share) => (share === 1 ? drawing.destroy() : drawing.pose(poseAt(share))),
    ease,
  );
}

const square = (at: Point, side: number): Rect => around(at, { width: side, height: side });

/** A played card leaves the hand for where it takes effect. */
export const hurl = (stage: Stage, script: Script, art: Art, from: Rect, to: Rect): Promise<void> =>
  flourish(
    stage,
    script,
    [art, from],
    170,
    (share) => ({
      box: between(from, to, share),
      scale: 1 - share * 0.45,
      turn: share * 0.3,
      alpha: 1 - share ** 4,
    }),
    (share) => share ** 2,
  );

const SLASH_ART: Art = {
  key: "slash",
  paint(pen, side) {
    shine(pen, side / 2, side / 2, side / 2, "#ffb23c", 0.9);
    stamp(pen, SLASH, middleOf(side), side, "#ffffff");
  },
};

export const slash = (stage: Stage, script: Script, box: Rect): Promise<void> =>
  flourish(stage, script, [SLASH_ART, square(centreOf(box), box.width * 1.6)], 300, (share) => ({
    scale: 0.5 + share * 0.7,
    alpha: 1 - share ** 5,
  }));

/** A ring of light that spreads, for whatever is gained or set off. */
export function burst(
  stage: Stage,
  script: Script,
  at: Point,
  reach: number,
  colour: string,
): Promise<void> {
  const art: Art = {
    key: `burst ${colour}`,
    paint: (pen, side) => shine(pen, side / 2, side / 2, side / 2, colour, 1),
  };
  return flourish(stage, script, [art, square(at, 96)], 520, (share) => ({
    scale: ((0.3 + share) * reach) / 48,
    alpha: 1 - share ** 3,
  }));
}

export function shatter(stage: Stage, script: Script, art: Art, box: Rect): void {
  // The shards are cut from the picture that is on the table, so nothing is painted again.
  const texture = stage.textures.take(art, box, stage.viewport.peek().ratio);
  const whole = stage.scene.textures.get(texture).getSourceImage();
  const bleed = art.bleed ?? 0;
  for (const slice of range(CRACKS.length / 2)) {
    const corners = range(3).map(
      (step) => CRACKS[(2 * slice + step + 1) % CRACKS.length] ?? CRACKS[0],
    );
    const [across = 0, down = 0] = (corners[1] ?? []).map((share) => share - 0.5);
    const shard: Art = {
      key: `shard ${slice} ${art.key}`,
      paint(pen, width, height) {
        const outline = corners.map(([x, y]) => `L${x * width} ${y * height}`).join("");
        pen.clip(new Path2D(`M${width / 2} ${height * 0.45}${outline}Z`));
        if (whole instanceof HTMLCanvasElement)
          pen.drawImage(whole, -bleed, -bleed, width + 2 * bleed, height + 2 * bleed);
      },
    };
    void flourish(
      stage,
      script,
      [shard, box],
      560,
      (share) => ({
        box: {
          ...box,
          x: box.x + across * EASE.out(share) * box.width,
          y: box.y + (down * EASE.out(share) * 0.5 + share ** 2 * 0.5) * box.height,
        },
        turn: across * share * 1.2,
        alpha: 1 - share ** 2,
      }),
      EASE.linear,
    );
  }
  stage.textures.release(texture);
}

/** Jolts the whole table. */
export function shake({ element }: Stage, script: Script, pixels: number): Promise<void> {
  return script.tween(
    300,
    (share) => {
      const swing = pixels * (1 - share) * Math.sin(share * 28);
      element.style.translate = share === 1 ? "" : `${swing}px ${swing * 0.4}px`;
    },
    EASE.linear,
  );
}

/** Colour at the table's edges. */
export function flash(stage: Stage, script: Script, colour: string): Promise<void> {
  const { width, height } = stage.viewport.peek();
  const art: Art = {
    key: `flash ${colour}`,
    paint(pen, side) {
      const edges = pen.createRadialGradient(
        side / 2,
        side / 2,
        side * 0.25,
        side / 2,
        side / 2,
        side * 0.72,
      );
      edges.addColorStop(0, faded(colour, 0));
      edges.addColorStop(1, faded(colour, 0.8));
      fillBox(pen, boxOf(side, side), 0, edges);
    },
  };
  const box = boxOf(width, height);
  return flourish(
    stage,
    script,
    [art, boxOf(64, 64)],
    520,
    (share) => ({ box, alpha: 1 - share }),
    EASE.linear,
  );
}

function writeOutlined(pen: Pen, words: string, at: Point, size: number, colour: string): void {
  const style = { size, room: 2 * at.x - size / 4 };
  for (const step of range(8)) {
    const [x, y] = [Math.cos((step * Math.PI) / 4), Math.sin((step * Math.PI) / 4)];
    write(
      pen,
      words,
      { x: at.x + (x * size) / 12, y: at.y + (y * size) / 12 },
      { ...style, colour: "#140e1c" },
    );
  }
  write(pen, words, at, { ...style, colour });
}

/** Words that spring up, stay long enough to read at any setting, and fade. */
export async function callOut(
  stage: Stage,
  script: Script,
  words: string,
  at: Point,
  { size, colour, ms = 700 }: { size: number; colour: string; ms?: number },
): Promise<void> {
  const art: Art = {
    key: `call ${words} ${colour}`,
    paint: (pen, width, height) => writeOutlined(pen, words, middleOf(width, height), size, colour),
  };
  const box = around(at, {
    width: Math.min(stage.viewport.peek().width, size * (2 + words.length)),
    height: size * 1.5,
  });
  const drawing = new Drawing(stage, "call", DEPTH.effects + 1).show(art, box);
  await Promise.all([
    script.tween(240, (scale) => drawing.pose({ scale }), EASE.spring),
    script.pause(ms),
  ]);
  await script.tween(220, (share) =>
    drawing.pose({ box: { ...box, y: box.y - share * size }, alpha: 1 - share }),
  );
  drawing.destroy();
}
