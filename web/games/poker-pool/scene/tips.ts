/** What each sign on the table means, for a long press, a hover or the keyboard's focus. */
import type { Seat } from "#shared/games/game.ts";
import { feelOf } from "#shared/games/poker-pool/feel.ts";
import { racksToWin } from "#shared/games/poker-pool/options.ts";
import { rankOfBall } from "#shared/games/poker-pool/pots.ts";
import { CUE } from "#shared/games/poker-pool/spots.ts";
import type { Pocket, View } from "#shared/games/poker-pool/types.ts";
import { at } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import { around } from "#web/stage/geometry.ts";
import { type Spot, Spots, sign } from "#web/stage/spots.ts";
import type { Play } from "#web/table/play.ts";
import { text } from "#web/text.ts";
import type { PokerPool } from "../types.ts";
import type { Board } from "./board.ts";

function explainPocket(kind: Pocket): string {
  if (kind === "open") return t("An open pocket: pot a ball here, and you choose its suit.");
  if (kind === "wild") return t("A wild pocket: a star ball potted here is any card you like.");
  return t("A pocket of {suit}: a ball potted here takes that suit.", {
    suit: text.cards.suits[kind],
  });
}

function explainPlate(view: View, seat: Seat, { names, text: { terms } }: Play<PokerPool>): string {
  const [name, hand] = [at(names.value, seat), terms.hand(at(view.hands, seat))];
  const [missed, limit] = [at(view.misses, seat), feelOf(view).missLimit];
  return [
    t("{name}: {hand}.", { name, hand }),
    !view.solo && t("Misses in a row: {missed}. Missing {limit} loses.", { missed, limit }),
    view.series &&
      t("Racks won: {won}, of the {needed} needed.", {
        won: at(view.series.won, seat),
        needed: racksToWin(view.series),
      }),
  ]
    .filter(Boolean)
    .join("\n");
}

export function explainSigns(board: Board, play: Play<PokerPool>): void {
  const { stage } = board;
  const spots = new Spots(stage);
  stage.watch(() => {
    const view = board.picture.value;
    const { toScreen, scale } = board.lens.value;
    const width = feelOf(view).ballSize * scale;
    const seats = board.seats.flatMap((seat) => {
      const { plate, cards } = at(board.layout.value.hands, board.placeOf(seat));
      const hand = at(view.hands, seat);
      const held =
        hand.length > 0 &&
        t("Poker hand so far: {cards, list}. It ranks as: {rank}.", {
          cards: hand.map(text.cards.name),
          rank: play.text.terms.hand(hand),
        });
      return [
        sign(`plate ${seat}`, plate, explainPlate(view, seat, play)),
        sign(
          `hand ${seat}`,
          cards,
          held || t("Potted balls come here as cards. A hand holds five."),
        ),
      ];
    });
    const verdicts = t(
      "As you aim, this shows what the ball would give in this pocket. A tick is a card, a plus a choice of suit, a star any card, and a cross nothing.",
    );
    const pockets = view.pockets.flatMap((kind, pocket) => [
      sign(`pocket ${pocket}`, board.pocketBox(pocket, 190), explainPocket(kind)),
      ...(view.guide === "none"
        ? []
        : [sign(`verdict ${pocket}`, board.verdictBox(pocket), verdicts)]),
    ]);
    const wild = t("A wild ball: in a star pocket, it is any card you like.");
    const balls = view.balls.flatMap((point, ball): Spot[] => {
      if (!point || ball === CUE) return [];
      const spot = sign(`ball ${ball}`, around(toScreen(point), { width, height: width }), wild);
      if (!rankOfBall(ball)) return [spot];
      // Only a long press asks about these, since a pointer over one is aiming at it.
      const label = t(
        "Pot this ball for a card: its rank is {rank}, and the pocket gives its suit.",
        {
          rank: play.text.terms.ball(ball),
        },
      );
      return [{ ...spot, label, tip: null, echo: true }];
    });
    spots.set([...seats, ...pockets, ...balls]);
  });
  // The arrows aim, unless the keyboard is on a sign.
  stage.onKey(
    ({ key, target }) =>
      target instanceof Element && target.matches(".stage-spot") && spots.steer(key),
  );
}
