/** Animates a card table from the difference between two pictures. It reads no event. */
import type { Seat } from "#shared/games/game.ts";
import { at, range } from "#shared/lists.ts";
import { CARD_SOUNDS } from "#web/sound/cards.ts";
import { centreOf } from "#web/stage/geometry.ts";
import type { Script } from "#web/stage/motion.ts";
import { sparks } from "#web/stage/sparks.ts";
import { COLOURS } from "#web/ui/tokens.ts";
import type { Board } from "./board.ts";
import type { CardTypes } from "./game.ts";
import { anchorOf, backOf, type PlacedCard, type Zone } from "./lay.ts";
import { countOf, type Picture, playerOf } from "./picture.ts";

const FLIGHT_MS = 260;
/** All the cards of one move leave within this time. */
const STAGGER_MS = 240;
const DEAL_MS = 560;
const TRICK_MS = 620;
const INTERLUDE_MS = 1700;

/** How many cards each hand and pile holds. */
const countsOf = ({ seats, piles = [] }: Picture): Map<Zone, number> =>
  new Map([
    ...seats.map((each, seat): [Zone, number] => [`seat ${seat}`, countOf(each)]),
    ...piles.map(({ name, count }): [Zone, number] => [`pile ${name}`, count]),
  ]);

/** The zones that hold more in `to` than in `from`, each with how many more. */
function gains(from: Picture, to: Picture): [Zone, number][] {
  const before = countsOf(from);
  return [...countsOf(to)]
    .map(([zone, count]): [Zone, number] => [zone, count - (before.get(zone) ?? count)])
    .filter(([, more]) => more > 0);
}

/**
 * Shows a picture, and flies each card from where it lay. One that was out of sight comes from the
 * zone that lost a card, and one that goes out of sight goes to `taker`, or to the zone that gained.
 */
async function change<Types extends CardTypes>(
  board: Board<Types>,
  script: Script,
  picture: Picture<Types["move"]>,
  taker?: Seat,
): Promise<void> {
  const from = board.state.peek().picture;
  const before = new Map(board.placed.peek().map((placed) => [placed.name, placed]));
  const lay = board.cards.rearrange(script, () => {
    board.state.value = { ...board.state.peek(), picture };
  });
  const after = board.placed.peek();
  const anchor = (zone: Zone) => anchorOf(zone, picture, board.layout.peek());
  const own = `seat ${picture.bottom}`;
  const passing = from.passing ?? picture.passing;
  const gained = gains(from, picture);
  const hasGained = (zone: Zone): boolean => gained.some(([each]) => each === zone);
  // A pile that is shuffled into the stock loses cards, while a draw still comes from the stock.
  const [refilled] =
    gained.find(([zone]) =>
      picture.piles?.some(({ name, faces }) => !faces && zone === `pile ${name}`),
    ) ?? [];
  const [loser = "trick"] = gains(picture, from)[0] ?? [];

  const sourceOf = ({ zone }: PlacedCard): Zone => {
    const laidBy = picture.melds?.find((_, line) => zone === `melds ${line}`)?.seat;
    if (laidBy !== undefined) return `seat ${laidBy}`;
    return zone === own && passing ? `seat ${passing.from}` : (refilled ?? loser);
  };
  const goalOf = ({ zone }: PlacedCard): Zone | undefined => {
    if (zone === own && passing) return `seat ${passing.to}`;
    if (taker !== undefined) return `seat ${taker}`;
    return refilled ?? gained.find(([each]) => each !== zone)?.[0];
  };
  const isNamed = (placed: PlacedCard): boolean => placed.card !== null;
  const vanished = [...before.values()]
    .filter((placed) => isNamed(placed) && !after.some(({ name }) => name === placed.name))
    // A card that is covered where it lies goes nowhere.
    .filter(({ zone }) => !hasGained(zone) && !zone.startsWith("taken"))
    .flatMap((placed) => {
      const goal = goalOf(placed);
      return goal ? [{ ...placed, strip: undefined, box: anchor(goal) }] : [];
    });
  // Cards that go from one hidden place to another, such as another player's draw.
  const hidden = gained
    .filter(([zone]) => (vanished.length === 0 || refilled) && zone.startsWith("seat"))
    .filter(([zone]) => !after.some((placed) => placed.zone === zone && isNamed(placed)))
    .flatMap(([zone, more]) =>
      range(more).map((index) => ({
        name: `drawn ${zone} ${index}`,
        art: backOf(picture),
        card: null,
        zone,
        box: anchor(zone),
      })),
    );
  board.leaving.value = [...vanished, ...hidden];

  const arrived = after.filter(
    (placed) => isNamed(placed) && before.get(placed.name)?.zone !== placed.zone,
  );
  // A pile's lower cards were there all along.
  const flying = [...arrived, ...board.leaving.peek()].filter(
    ({ name, zone }) => lay.has(name) || !zone.startsWith("pile") || hasGained(zone),
  );
  if (flying.length === 0) return;
  const gap = taker === undefined ? Math.min(70, STAGGER_MS / flying.length) : 0;
  await Promise.all(
    flying.map((placed, index) => {
      const was = lay.get(placed.name);
      const flight = was
        ? { ms: FLIGHT_MS, rise: 0.5 }
        : {
            ms: FLIGHT_MS,
            rise: 0.5,
            delay: index * gap,
            leaving: placed.strip && backOf(picture),
          };
      return board.cards
        .get(placed.name)
        ?.lift(false)
        .travel(script, was ?? anchor(sourceOf(placed)), flight);
    }),
  );
  board.leaving.value = [];
  script.sound(taker === undefined ? CARD_SOUNDS.place : CARD_SOUNDS.draw);
}

export async function deal<Types extends CardTypes>(
  board: Board<Types>,
  script: Script,
  picture: Picture<Types["move"]>,
): Promise<void> {
  board.state.value = { picture, due: [] };
  const pack = anchorOf("trick", picture, board.layout.peek());
  const placed = board.placed.peek();
  const zones = [...new Set(placed.map(({ zone }) => zone))];
  script.sound(CARD_SOUNDS.shuffle);
  await Promise.all(
    zones.flatMap((zone) =>
      placed
        .filter((each) => each.zone === zone)
        .map(({ name, card }, index, cards) =>
          board.cards.get(name)?.travel(script, pack, {
            ms: FLIGHT_MS,
            delay: (index * DEAL_MS) / cards.length,
            leaving: card && backOf(picture),
          }),
        ),
    ),
  );
}

/** Moves to a picture. A trick that this completes lies whole for a moment before it is gathered. */
export async function advance<Types extends CardTypes>(
  board: Board<Types>,
  script: Script,
  picture: Picture<Types["move"]>,
  mover: Seat | undefined,
): Promise<void> {
  const from = board.state.peek().picture;
  const { last } = picture;
  const won = last && String(last.cards) !== String(from.last?.cards);
  if (!won) return change(board, script, picture);
  if (from.trick?.cards.length !== last.cards.length - 1)
    return change(board, script, picture, mover);

  const seats = from.seats.map((seat, index) => ({ ...seat, hand: at(picture.seats, index).hand }));
  await change(board, script, { ...from, seats, groups: picture.groups, trick: last });
  const winning = last.cards.find((_, order) => playerOf(last, order, picture) === last.winner);
  const sprite = board.cards.get(`card ${winning}`);
  await sprite?.pulse(script, 220);
  sprite?.glow(COLOURS.amber);
  await script.pause(TRICK_MS);
  await change(board, script, picture, last.winner);
}

/** Shows a picture for long enough to be read. */
export async function dwell<Types extends CardTypes>(
  board: Board<Types>,
  script: Script,
  picture: Picture<Types["move"]>,
  mover: Seat | undefined,
): Promise<void> {
  await advance(board, script, picture, mover);
  if (picture.trophy) {
    const { middle } = board.layout.peek();
    script.sound(CARD_SOUNDS.fanfare);
    await sparks(board.stage, script, centreOf(middle), middle.height / 2, COLOURS.amber);
  }
  await script.pause(INTERLUDE_MS);
}
