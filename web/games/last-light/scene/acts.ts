/** How a move looks and sounds, before the rows settle into the next view. */
import { handOf, isTiny, needIn } from "#shared/games/last-light/counts.ts";
import type { Event, View } from "#shared/games/last-light/types.ts";
import { signed } from "#shared/text/figures.ts";
import { CARD_SOUNDS } from "#web/sound/cards.ts";
import { DEPTH, Drawing } from "#web/stage/drawing.ts";
import { around, centreOf, mix } from "#web/stage/geometry.ts";
import { pillArt } from "#web/stage/label.ts";
import type { Script } from "#web/stage/motion.ts";
import { sparks } from "#web/stage/sparks.ts";
import { COLOURS } from "#web/ui/tokens.ts";
import { ringArt, ringBox } from "./badges.ts";
import type { Board, Shown } from "./board.ts";
import { LIGHT_SOUNDS } from "./sounds.ts";

function turnRing(
  board: Board,
  script: Script,
  { card, box }: Shown,
  to: number,
  ms: number,
): Promise<void> {
  const need = needIn(board.windows.picture.peek(), card.kind);
  const ring = new Drawing(board.stage, "ring", DEPTH.effects);
  return script.tween(ms, (share) => {
    // In quarters, so that the same few pictures serve every time.
    const progress = Math.round(4 * mix(card.progress ?? 0, Math.min(need, to), share)) / 4;
    if (share === 1) ring.destroy();
    else ring.show(ringArt(progress, need), ringBox(box));
  });
}

async function float(board: Board, script: Script, words: string, fill: string): Promise<void> {
  const { x, y, width, height } = board.layout.peek().world.cards;
  const risen = (share: number) =>
    around({ x: x + width / 2, y: y + height - share * 40 }, { width: 90, height: 40 });
  const pill = new Drawing(board.stage, "", DEPTH.effects);
  pill.show(pillArt(words, fill, COLOURS.ink), risen(0));
  await Promise.all([
    script.tween(600, (share) => pill.pose({ box: risen(share) })),
    script.pause(600),
  ]);
  await script.tween(120, (share) => pill.pose({ box: risen(1), alpha: 1 - share }));
  pill.destroy();
}

/** The cards that have just come, but not Tiny ones, nor those that another seat's action brought. */
export function arrivals(from: View, to: View, own: boolean): number[] {
  if (!own && to.turn === from.turn) return [];
  const known = new Set([...from.row, ...handOf(from)].map(({ id }) => id));
  const hazards = to.row.filter(
    (hazard) => !isTiny(hazard) && (own || (hazard.faces ?? to.seat ?? 0) === (to.seat ?? 0)),
  );
  return [...hazards, ...handOf(to)]
    .map(({ id }) => id)
    .filter((id) => !known.has(id))
    .sort((a, b) => a - b);
}

export async function act(
  board: Board,
  script: Script,
  aside: Script,
  events: readonly Event[],
): Promise<void> {
  const has = (type: Event["type"]): boolean => events.some((event) => event.type === type);
  const blows = events.flatMap((event) => {
    const target = event.type === "struck" ? board.find(event.id) : undefined;
    return target && event.type === "struck"
      ? turnRing(board, script, target, (target.card.progress ?? 0) + event.amount, 220)
      : [];
  });
  if (has("played")) script.sound(has("struck") ? LIGHT_SOUNDS.struck : CARD_SOUNDS.place);
  await Promise.all(blows);

  let health = 0;
  for (const event of events) {
    const gone = event.type === "cleared" ? board.find(event.id) : undefined;
    if (gone)
      void sparks(board.stage, aside, centreOf(gone.box), gone.box.width * 0.7, COLOURS.amber);
    if (event.type === "hurt" || event.type === "healed")
      health += event.type === "hurt" ? -event.amount : event.amount;
    if (event.type === "over")
      script.sound(event.ending === "won" ? LIGHT_SOUNDS.won : LIGHT_SOUNDS.lost);
  }
  if (health !== 0)
    void float(board, aside, signed(health), health < 0 ? COLOURS.bad : COLOURS.good);
  for (const type of ["cleared", "hurt", "healed", "froze", "letGo"] as const)
    if (has(type)) script.sound(LIGHT_SOUNDS[type]);

  if (!has("turn")) return;
  const draining = board.shown.peek().filter(({ card }) => card.progress);
  await Promise.all(draining.map((hazard) => turnRing(board, script, hazard, 0, 450)));
  script.sound(CARD_SOUNDS.shuffle);
}
