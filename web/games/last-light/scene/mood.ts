/** Each world's backdrop and music, both of which darken with danger. */

import type { WorldId } from "#shared/games/last-light/content/index.ts";
import { crowdOf, seatOf } from "#shared/games/last-light/counts.ts";
import { LIGHT } from "#shared/games/last-light/rules.ts";
import type { View } from "#shared/games/last-light/types.ts";
import { at } from "#shared/lists.ts";
import { clamp } from "#shared/numbers.ts";
import { playNote, type Sound } from "#web/sound/sound.ts";
import { DEPTH, Drawing } from "#web/stage/drawing.ts";
import { around, middleOf } from "#web/stage/geometry.ts";
import { stamp } from "#web/stage/pen.ts";
import { musicVolume } from "../preferences.ts";
import emblems from "../setup/emblems.icons.json";
import { TINTS } from "../tints.ts";
import type { Board } from "./board.ts";

/** A root in hertz, and a scale in semitones. */
const SCALES: Record<WorldId, [number, number[]]> = {
  wolfRoad: [147, [0, 3, 5, 7, 10, 12, 15]],
  mothMill: [196, [0, 2, 4, 6, 7, 11, 12]],
  rimeFerry: [262, [0, 2, 7, 9, 12, 14, 19]],
  magpieMarket: [165, [0, 1, 4, 5, 7, 8, 12]],
};
const BEAT_MS = 1900;

/** From 0 to 1. */
const dangerOf = (view: View): number =>
  clamp(
    Math.max(
      1 - view.health / view.maxHealth,
      1 - (2.5 * view.light) / LIGHT,
      (crowdOf(view, seatOf(view)) - 2) / 4,
    ),
    0,
    1,
  );

export function setMood({ stage, windows }: Board): void {
  const { world } = windows.picture.peek().options;
  const emblem = new Drawing(stage, "backdrop", DEPTH.cloth);
  stage.watch(() => {
    const danger = dangerOf(windows.picture.value);
    const { width, height } = stage.viewport.value;
    const size = Math.min(width, height, 520) * 0.95;
    stage.setCloth(
      `color-mix(in srgb, ${TINTS[world].cloth}, #4a0d16 ${Math.round(danger * 85)}%)`,
    );
    emblem
      .show(
        {
          key: `backdrop ${world}`,
          paint: (pen, side) => stamp(pen, emblems[world], middleOf(side), side, "#000", 512),
        },
        around(middleOf(width, height), { width: size, height: size }),
      )
      .pose({ alpha: 0.1 + danger * 0.3 });
  });

  const [root, scale] = SCALES[world];
  const notes = scale.map(
    (step): Sound => [{ hertz: root * 2 ** (step / 12), attack: 0.35, release: 2.4, volume: 0.5 }],
  );
  let degree = 0;
  const music = setInterval(() => {
    const view = windows.picture.peek();
    if (document.hidden || view.ending) return;
    // The tune wanders by step, and sinks towards its root as things get worse.
    degree = clamp(
      degree + Math.round(Math.random() * 4 - 2 - dangerOf(view) * 0.7),
      0,
      notes.length - 1,
    );
    playNote(at(notes, degree), musicVolume.peek());
  }, BEAT_MS);
  stage.onDestroy(() => clearInterval(music));
}
