/** How a move looks and sounds, before the rows settle into the next view. */
import { hazardKind, isBeacon } from "#shared/games/last-light/content/index.ts";
import { handOf, isTiny, needOf } from "#shared/games/last-light/counts.ts";
import { terms } from "#shared/games/last-light/text/terms.ts";
import type { Event, View } from "#shared/games/last-light/types.ts";
import { sum } from "#shared/lists.ts";
import { signed } from "#shared/text/figures.ts";
import { t } from "#shared/text/message.ts";
import { CARD_SOUNDS } from "#web/sound/cards.ts";
import { DEPTH, Drawing } from "#web/stage/drawing.ts";
import { centreOf, mix } from "#web/stage/geometry.ts";
import type { Script } from "#web/stage/motion.ts";
import { sparks } from "#web/stage/sparks.ts";
import { COLOURS } from "#web/ui/tokens.ts";
import { ringArt, ringBox } from "../art/badges.ts";
import { idsIn } from "../windows.ts";
import type { Board, Shown } from "./board.ts";
import { burst, callOut, flash, hurl, MOST_SHATTERED, shake, shatter, slash } from "./impacts.ts";
import { LIGHT_SOUNDS } from "./sounds.ts";

const GOLD = "#ffd36b";

/** One move being acted out. The `script` holds up the next move, and the `aside` does not. */
interface Acting {
  board: Board;
  script: Script;
  aside: Script;
  events: readonly Event[];
  to: View;
}

function turnRing(
  { board, script }: Acting,
  { card, box }: Shown,
  to: number,
  ms: number,
): Promise<void> {
  const need = needOf(board.windows.picture.peek(), card);
  const ring = new Drawing(board.stage, "ring", DEPTH.effects);
  return script.tween(ms, (share) => {
    // In quarters, so that the same few pictures serve every time.
    const progress = Math.round(4 * mix(card.progress ?? 0, Math.min(need, to), share)) / 4;
    if (share === 1) ring.destroy();
    else ring.show(ringArt(progress, need), ringBox(box));
  });
}

/** The cards that have just come, but not Tiny ones, nor those that another seat's action brought. */
export function arrivals(from: View, to: View, own: boolean): number[] {
  if (!own && to.turn === from.turn) return [];
  const known = idsIn(from);
  const hazards = to.row.filter(
    (hazard) => !isTiny(hazard) && (own || (hazard.faces ?? to.seat ?? 0) === (to.seat ?? 0)),
  );
  return [...hazards, ...handOf(to)]
    .map(({ id }) => id)
    .filter((id) => !known.has(id))
    .sort((a, b) => a - b);
}

async function strike(acting: Acting): Promise<void> {
  const { board, script, aside, events, to } = acting;
  const { stage } = board;
  const shown = board.shown.peek();
  const blows = shown.flatMap((target) => {
    const amount = sum(
      events.map((each) =>
        each.type === "struck" && each.id === target.card.id ? each.amount : 0,
      ),
    );
    return amount > 0 ? { target, amount } : [];
  });
  const played = events.find((event) => event.type === "played" && event.seat === (to.seat ?? 0));
  const spent = shown.find(
    ({ row, card }) =>
      row === "hand" &&
      played?.type === "played" &&
      card.kind === played.kind &&
      !handOf(to).some(({ id }) => id === card.id),
  );
  if (spent) {
    const aim = blows[0]?.target.box ?? { ...spent.box, y: spent.box.y - spent.box.height * 0.7 };
    board.takeAway(spent.name);
    await hurl(stage, script, spent.art, spent.box, aim);
  }
  if (blows.length === 0)
    return events.some(({ type }) => type === "played")
      ? script.sound(CARD_SOUNDS.place)
      : undefined;

  script.sound(LIGHT_SOUNDS.struck);
  void shake(stage, aside, Math.min(7, 1 + Math.max(...blows.map(({ amount }) => amount))));
  await Promise.all(
    blows.map(({ target, amount }) => {
      const { box, name, card } = target;
      void slash(stage, aside, box);
      void callOut(
        stage,
        aside,
        signed(-amount),
        { x: centreOf(box).x, y: box.y + box.height * 0.3 },
        { size: box.width * 0.2 + 14, colour: GOLD, ms: 380 },
      );
      void board.cards.get(name)?.slide(aside, { ...box, y: box.y - box.height * 0.12 }, 240);
      return turnRing(acting, target, (card.progress ?? 0) + amount, 200);
    }),
  );
}

/** Hazards that are cleared, go off, or turn into something else. */
function transform({ board, aside, events }: Acting): void {
  const { stage } = board;
  let shattered = 0;
  for (const event of events) {
    const hazard = "id" in event ? board.find(event.id) : undefined;
    if (!hazard) continue;
    const { box, art, name } = hazard;
    if (event.type === "cleared" && shattered++ < MOST_SHATTERED) {
      board.takeAway(name);
      shatter(stage, aside, art, box);
      void sparks(stage, aside, centreOf(box), box.width, COLOURS.amber);
    }
    if (event.type === "burst") void burst(stage, aside, centreOf(box), box.height, "#ff7a3c");
    if (event.type === "unveiled" || event.type === "grew")
      void burst(
        stage,
        aside,
        centreOf(box),
        box.height * 0.8,
        event.type === "grew" ? "#9be07a" : "#e6f2ff",
      );
  }
}

/** What has happened to the travellers, said one thing under another. */
function suffer({ board, aside, events, to }: Acting): void {
  const { stage } = board;
  const total = (type: Event["type"]): number =>
    sum(events.map((event) => (event.type === type && "amount" in event ? event.amount : 0)));
  const [hurt, healed, warded] = [total("hurt"), total("healed"), total("warded")];
  const light = total("kindled") - total("dimmed");
  const named = events.flatMap((event): [string, string][] => {
    if (!("seat" in event) || event.seat !== (to.seat ?? 0)) return [];
    if (event.type === "brimmed" && hurt > 0) return [[t("Flare!"), "#ff9a4a"]];
    if (!("kind" in event) || !event.kind) return [];
    const name = terms.name(event.kind);
    if (event.type === "found") return [[t("Found: {name}", { name }), "#8fe6ff"]];
    if (event.type === "stolen") return [[t("Stolen: {name}", { name }), COLOURS.bad]];
    if (event.type === "upgraded") return [[t("Upgraded: {name}", { name }), COLOURS.good]];
    return event.type === "fired" || event.type === "stirred" ? [[name, "#d9c6ff"]] : [];
  });
  const calls = [
    hurt > 0 && [t("{change, signed} health", { change: -hurt }), COLOURS.bad],
    healed > 0 && [t("{change, signed} health", { change: healed }), COLOURS.good],
    warded > 0 && [t("Ward takes {warded}", { warded }), "#a8d0ff"],
    light !== 0 && [t("{change, signed} light", { change: light }), GOLD],
    ...named,
  ].filter((call) => call !== false);
  const { hand, card } = board.layout.peek();
  const size = card.width * 0.12 + 12;
  for (const [place, [words = "", colour = GOLD]] of calls.slice(0, 4).entries()) {
    const at = { x: centreOf(hand.label).x, y: hand.label.y - size * (0.6 + place * 1.2) };
    void callOut(stage, aside, words, at, { size, colour, ms: 800 + place * 150 });
  }
  if (hurt > 0) void shake(stage, aside, Math.min(14, 5 + 2 * hurt));
  if (hurt > 0 || healed > 0) void flash(stage, aside, hurt > 0 ? "#d0142c" : "#5fd68a");
}

/** A new act, the Beacon's coming and its lighting are announced in the sky. */
function announce({ board, script, aside, events }: Acting): void {
  const { stage } = board;
  const { world, sky, card } = board.layout.peek();
  const at = { x: centreOf(sky).x, y: Math.min(world.cards.y, centreOf(sky).y + 10) };
  const title = (words: string): void =>
    void callOut(stage, aside, words, at, { size: card.width * 0.16 + 16, colour: GOLD, ms: 1500 });
  for (const event of events) {
    if (event.type === "act" && event.act > 1) title(t("Act {act}", { act: event.act }));
    if (event.type === "dealt" && isBeacon(event.kind)) {
      title(terms.name(event.kind));
      script.sound(LIGHT_SOUNDS.beacon);
      void flash(stage, aside, GOLD);
    }
    if (event.type !== "over") continue;
    script.sound(event.ending === "won" ? LIGHT_SOUNDS.won : LIGHT_SOUNDS.lost);
    if (event.ending === "won")
      void burst(stage, aside, centreOf(world.cards), sky.width, "#fff0b8");
  }
}

export async function act(acting: Acting): Promise<void> {
  const { board, script, events } = acting;
  const has = (type: Event["type"]): boolean => events.some((event) => event.type === type);
  await strike(acting);
  if (has("hurt") && has("turn")) {
    // Those that are left lunge before their harm is shown.
    for (const { row, name, box, card } of board.shown.peek())
      if (row === "world" && hazardKind(card.kind).stays?.some(({ does }) => does === "hurt"))
        void board.cards
          .get(name)
          ?.slide(acting.aside, { ...box, y: box.y + box.height * 0.3 }, 320);
  }
  transform(acting);
  suffer(acting);
  announce(acting);
  for (const type of ["cleared", "hurt", "healed", "froze", "letGo", "found"] as const)
    if (has(type)) script.sound(LIGHT_SOUNDS[type]);

  if (has("over")) return script.wait(700);
  if (!has("turn")) return has("cleared") ? script.wait(140) : undefined;
  const draining = board.shown
    .peek()
    .filter(
      ({ card }) => card.progress && !acting.to.row.find(({ id }) => id === card.id)?.progress,
    );
  await Promise.all([
    script.wait(has("hurt") ? 320 : 0),
    ...draining.map((hazard) => turnRing(acting, hazard, 0, 450)),
  ]);
  script.sound(CARD_SOUNDS.shuffle);
}
