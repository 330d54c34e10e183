import { suitOf } from "#shared/cards/cards.ts";
import { typedCard } from "#shared/cards/typed.ts";
import type { Names, Passage, Words } from "#shared/games/words.ts";
import { at } from "#shared/lists.ts";
import { percent } from "#shared/text/figures.ts";
import { t } from "#shared/text/message.ts";
import { series } from "#shared/text/prose.ts";
import { cards } from "#shared/text/site/cards.ts";
import { challengeOf, shotLimit } from "../challenges/index.ts";
import { feelOf } from "../feel.ts";
import { choicesOf, isAiming, type Move, type RefusalCode, type Shot } from "../moves.ts";
import { NO_SPIN } from "../physics/spin.ts";
import { LENGTH, lengthOf, WIDTH } from "../physics/table.ts";
import { prizeOf } from "../pots.ts";
import { parseShot, typedShot } from "../typed.ts";
import type { Ending, Event, View } from "../types.ts";
import { describeChallenge } from "./challenges.ts";
import { why } from "./reasons.ts";
import { terms } from "./terms.ts";

const POCKET_PLACES = [
  t("top left"),
  t("top middle"),
  t("top right"),
  t("bottom right"),
  t("bottom middle"),
  t("bottom left"),
];

function ending({ winner, by }: Ending, names: Names): string {
  const name = at(names, winner);
  if (by === "challenge") return winner === 0 ? t("Challenge complete.") : t("Not this time.");
  return by === "misses"
    ? t("{name} wins on misses.", { name })
    : t("{name} wins the showdown.", { name });
}

const racks = (won: readonly number[], names: Names): string =>
  t("Racks: {first} {firstWon}, {second} {secondWon}.", {
    first: at(names, 0),
    firstWon: at(won, 0),
    second: at(names, 1),
    secondWon: at(won, 1),
  });

function standing(view: View, names: Names): Passage[] {
  const challenge = challengeOf(view);
  if (challenge) {
    const { name, line } = describeChallenge(challenge);
    const taken = t("Shots taken: {shots} of {limit}", {
      shots: view.solo?.shots ?? 0,
      limit: shotLimit(challenge),
    });
    return [{ heading: name, lines: [line, taken] }];
  }
  if (!view.series) return [];
  const heading = t("Best of {racks} racks", { racks: view.series.racks });
  return [{ heading, lines: [racks(view.series.won, names)] }];
}

function status(view: View, names: Names): string {
  const { phase, shooter, misses } = view;
  if (view.ending && view.series)
    return `${ending(view.ending, names)} ${racks(view.series.won, names)}`;
  if (view.ending) return ending(view.ending, names);
  if (view.seat !== shooter)
    return t("{name} is {phase, select, break {to break} shot {to shoot} other {choosing}}.", {
      name: at(names, shooter),
      phase,
    });
  if (phase === "break") return t("Your break: hit the rack hard.");
  if (phase === "illegalBreak") return t("Illegal break: play on, or re-rack.");
  if (phase === "suit") return t("Give the pocket a suit.");
  if (phase === "wild") return t("Name any card.");
  if (phase === "discard") return t("Discard one card.");
  if (view.turn === "scoring") return t("Shoot again, or end your turn.");
  if (at(misses, shooter) + 1 === feelOf(view).missLimit)
    return t("Your shot. One more miss loses!");
  return choicesOf(view).length > 0 ? t("Your shot, or Stand.") : t("Your shot.");
}

function hands(view: View, names: Names): string[] {
  const [own = []] = view.hands;
  if (view.solo)
    return [
      t("{hand}{size, plural, =0 {} other { ({held})}}", {
        hand: terms.hand(own),
        size: own.length,
        held: series(own.map(cards.name)),
      }),
    ];
  return view.hands.map((hand, seat) =>
    t("{name}: {hand}{size, plural, =0 {} other { ({held})}}, {misses} of {limit} misses", {
      name: at(names, seat),
      hand: terms.hand(hand),
      size: hand.length,
      held: series(hand.map(cards.name)),
      misses: at(view.misses, seat),
      limit: feelOf(view).missLimit,
    }),
  );
}

const table = (view: View, names: Names): Passage[] => [
  ...standing(view, names),
  {
    heading: view.racing ? t("Hand race") : t("Suit mapping"),
    lines: [
      ...hands(view, names),
      ...(view.inHand && view.phase === "shot"
        ? [t("Ball in hand: choosing a pot also places the cue ball for it.")]
        : []),
      ...(view.stand
        ? [
            t("{name} has Stood: {turns, plural, one {# turn} other {# turns}} left", {
              name: at(names, view.stand.seat),
              turns: view.stand.turnsLeft,
            }),
          ]
        : []),
    ],
  },
  {
    heading: t("Pockets"),
    lines: view.pockets.map((kind, pocket) =>
      t("{number}, {place}: {kind}", {
        number: pocket + 1,
        place: at(POCKET_PLACES, pocket),
        kind: terms.pocketKinds[kind],
      }),
    ),
  },
  {
    heading: t("Balls, from the left and from the top"),
    lines: view.balls.flatMap((point, ball) =>
      point
        ? t("{ball}: {across}, {down}", {
            ball: terms.ball(ball),
            across: percent(point[0] / LENGTH),
            down: percent(point[1] / WIDTH),
          })
        : [],
    ),
  },
];

function plainShot(made: Shot, view: View): string {
  const power = percent(lengthOf(...made.vector));
  if (!made.call)
    return view.phase === "break" ? t("Break") : t("Shoot at {power} power", { power });
  const { ball, pocket } = made.call;
  return t(
    "Pot the {ball} in {pocket} ({kind}) at {power} power{scores, select, true {} other {, for no card}}",
    {
      ball: terms.ball(ball),
      pocket: terms.pocket(pocket),
      kind: terms.pocketKinds[at(view.pockets, pocket)],
      power,
      scores: Boolean(prizeOf(view, made.call)),
    },
  );
}

function brief(made: Move): string | null {
  if (made.type !== "shoot" || !made.call) return null;
  const [ball, pocket] = [terms.ball(made.call.ball), terms.pocket(made.call.pocket)];
  return withSpin(t("Pot the {ball} in {pocket}", { ball, pocket }), made);
}

function withSpin(plain: string, made: Shot): string {
  const [side, top] = made.spin ?? NO_SPIN;
  const spins = [
    ...(top ? [top > 0 ? t("follow") : t("draw")] : []),
    ...(side ? [side > 0 ? t("right spin") : t("left spin")] : []),
  ];
  return spins.length > 0 ? t("{plain}, with {spins, list}", { plain, spins }) : plain;
}

function move(made: Move, view: View): string {
  switch (made.type) {
    case "shoot":
      return withSpin(plainShot(made, view), made);
    case "suit":
      return t("Make it {suit}", { suit: cards.suits[made.suit] });
    case "wild":
      return t("Name the {card}", { card: cards.name(made.card) });
    case "discard":
      return t("Discard the {card}", { card: cards.name(made.card) });
    case "endTurn":
      return t("End turn");
    case "stand":
      return t("Stand");
    case "accept":
      return t("Play it as it lies");
    case "rerack":
      return t("Re-rack and break");
    case "ready":
      return t("Next rack");
    case "tune":
      return t("Tune the table");
  }
}

function typed(made: Move): string[] {
  if (made.type === "shoot") return made.call ? typedShot(made.call) : ["break"];
  if (made.type === "suit") return [made.suit, cards.suits[made.suit]];
  if (made.type === "wild" || made.type === "discard") return typedCard(made.card);
  return made.type === "endTurn" ? ["end", "end turn"] : [made.type];
}

function event(happened: Event, names: Names): string | null {
  const who = "seat" in happened ? at(names, happened.seat) : "";
  switch (happened.type) {
    case "shot":
    case "tuned":
      return null;
    case "broke":
      return {
        potted: t("{who} breaks, pots, and shoots on.", { who }),
        dry: t("{who} breaks and pots nothing.", { who }),
        illegal: t("{who} makes an illegal break.", { who }),
      }[happened.result];
    case "mapped":
      return t("{who} gives {pocket} to {suit}.", {
        who,
        pocket: terms.pocket(happened.pocket),
        suit: cards.suits[happened.suit],
      });
    case "registered":
      return t("{who} takes the {card}.", { who, card: cards.name(happened.card) });
    case "wasted":
      return t("The {ball} drops in {pocket}, for no card.", {
        ball: terms.ball(happened.ball),
        pocket: terms.pocket(happened.pocket),
      });
    case "discarded":
      return t("{who} discards the {card}.", { who, card: cards.name(happened.card) });
    case "missed":
      return t("{who} misses: {misses} of {limit}.", {
        who,
        misses: happened.misses,
        limit: happened.limit,
      });
    case "racing":
      return t("All four suits are placed. The other pockets turn wild.");
    case "racked":
      return t("{who} re-racks.", { who });
    case "accepted":
      return t("{who} plays the table as it lies.", { who });
    case "scratched":
      return t("{who} pots the cue ball.", { who });
    case "passed":
      return t("{who}’s turn is over.", { who });
    case "stood":
      return t("{who} Stands.", { who });
    case "rackEnded":
      return `${ending(happened, names)} ${racks(happened.won, names)}`;
    case "ended":
      return ending(happened, names);
  }
}

const refusals: Record<RefusalCode, string> = {
  "poker-pool/not-now": t("That is not what the table is waiting for."),
  "poker-pool/bad-power": t("A shot’s power must be from 2% to 100%."),
  "poker-pool/bad-spin": t("Spin must be within the cue ball: 100% in all."),
  "poker-pool/not-in-hand": t("You can move the cue ball only with ball in hand."),
  "poker-pool/bad-spot": t(
    "The cue ball needs a free spot on the cloth, and behind the line for a break.",
  ),
  "poker-pool/over-pocket": t("The cue ball cannot be put over a pocket."),
  "poker-pool/suit-taken": t("Another pocket has that suit."),
  "poker-pool/card-held": t("You already hold that card."),
  "poker-pool/card-not-held": t("That card is not in your hand."),
  "poker-pool/must-shoot": t("You can end your turn only after taking a card."),
  "poker-pool/cannot-stand": t("You can Stand only with five cards, at the start of your turn."),
};

export const words: Words<View, Move, Event> = {
  status,
  table,
  move,
  group: (made) =>
    made.type === "shoot"
      ? t("Shots, easiest first")
      : made.type === "wild"
        ? cards.suits[suitOf(made.card)]
        : "",
  typed,
  parse: parseShot,
  typing: (view) =>
    isAiming(view)
      ? "A shot is any ball, a pocket and a power, such as Q 3 60. W1 and W2 are the wild balls. For spin add follow, draw, left or right, as in Q 3 60 draw left, or Q 3 follow 50."
      : null,
  event,
  brief,
  why,
  cost: (amount) =>
    amount > 0.5 ? t("a big chance") : amount > 0.2 ? t("a fair chance") : t("a small chance"),
  refusals,
};
