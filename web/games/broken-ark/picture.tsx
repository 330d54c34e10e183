/** What lies on Broken Ark's table. */
import { bidderOf, type Contract, tricksNeeded } from "#shared/games/broken-ark/auction.ts";
import { isOfNote } from "#shared/games/broken-ark/card-score.ts";
import type { Move } from "#shared/games/broken-ark/moves.ts";
import { matchTotals, scoreBoard } from "#shared/games/broken-ark/scoring.ts";
import { isVulnerable, partnerOf, SEATS, TEAMS, teamOf } from "#shared/games/broken-ark/seats.ts";
import { playOf, TRICKS } from "#shared/games/broken-ark/tricks.ts";
import type { View } from "#shared/games/broken-ark/types.ts";
import type { Seat } from "#shared/games/game.ts";
import { takenOf, tricksOf } from "#shared/kit/tricks.ts";
import { at } from "#shared/lists.ts";
import { figure } from "#shared/text/figures.ts";
import { t } from "#shared/text/message.ts";
import type { Wording } from "#web/kit/game.ts";
import type { Fact, Picture, SeatPicture } from "#web/kit/picture.ts";
import { trickOf, trumpsFact } from "#web/kit/tricks.tsx";
import { scoreOf } from "#web/kit/views.tsx";
import { BidName } from "./panels/Names.tsx";
import type { BrokenArk } from "./types.ts";

/** A watcher, like a replay with no seat, looks on from South. */
export const bottomOf = ({ seat }: View): Seat => seat ?? 2;

/** Who is vulnerable: "Us" or "Them" to a player, and by name to a watcher. */
export function sayVulnerable(
  { vulnerable, seat }: View,
  { text, names }: Wording<BrokenArk>,
): string {
  if (seat === null || vulnerable === "none" || vulnerable === "both")
    return text.terms.vulnerable(vulnerable, names);
  return isVulnerable(seat, vulnerable) ? t("Us") : t("Them");
}

const sayPromise = (contract: Contract, { text, names }: Wording<BrokenArk>): string =>
  t("{contract}: {team} must take {needed} of 13 tricks.", {
    contract: text.terms.contract(contract),
    team: text.terms.team(teamOf(contract.declarer), names),
    needed: tricksNeeded(contract),
  });

function auctionFacts(view: View, wording: Wording<BrokenArk>): Fact[] {
  const { contract, calls, dealer } = view;
  const { text, names } = wording;
  const highest = contract && (
    <>
      <BidName bid={contract} text={text} />{" "}
      {text.panels.facts.by(at(names, bidderOf(calls, dealer)))}
    </>
  );
  return [
    {
      label: t("Highest bid"),
      value: highest ?? t("None yet"),
      help: contract
        ? sayPromise(contract, wording)
        : t("After four passes in a row, the highest bid is the contract."),
    },
    {
      label: t("Vulnerable"),
      value: sayVulnerable(view, wording),
      help: t(
        "A vulnerable side earns more for a big contract, and loses more for one that fails.",
      ),
    },
  ];
}

function playFacts(view: View, wording: Wording<BrokenArk>): Fact[] {
  const { contract, seat } = view;
  const trumps = trumpsFact(playOf(view).trumps);
  if (!contract) {
    const help = t("Nobody bid, so only the cards that you take will score.");
    return [{ label: t("Contract"), value: t("Passed out"), help }, trumps];
  }
  const team = teamOf(contract.declarer);
  const needed = tricksNeeded(contract);
  const whose =
    seat === null ? t("Tricks") : teamOf(seat) === team ? t("Our tricks") : t("Their tricks");
  return [
    {
      label: t("Contract"),
      value: <BidName bid={contract} text={wording.text} />,
      help: sayPromise(contract, wording),
    },
    trumps,
    {
      label: whose,
      value: t("{won} of {needed}", { won: scoreBoard(view, view.options).tricks, needed }),
      help: t("The tricks that the bidding side has taken, out of those that it promised."),
    },
  ];
}

function matchFacts({ past, seat }: View, { text, names }: Wording<BrokenArk>): Fact[] {
  const totals = matchTotals(past);
  const help = t("This side’s total from the boards so far. A board is one deal of the cards.");
  if (seat === null)
    return TEAMS.map((team) => ({
      label: text.terms.team(team, names),
      value: figure(totals[team]),
      help,
    }));
  return [
    { label: t("Us"), value: figure(totals[teamOf(seat)]), help },
    { label: t("Them"), value: figure(totals[teamOf(seat + 1)]), help },
  ];
}

function roleOf(seat: Seat, viewer: Seat): string {
  if (seat === viewer) return t("You");
  return seat === partnerOf(viewer) ? t("Partner") : t("Opponent");
}

function seatsOf(view: View): SeatPicture[] {
  const { won, open } = tricksOf(playOf(view));
  const scores = scoreBoard(view, view.options).cards;
  const help = t("Tricks taken, and the points for the scoring cards in them.");
  return takenOf(playOf(view)).map((taken, seat) => {
    const hasPlayed = (seat - open.leader + SEATS.length) % SEATS.length < open.cards.length;
    const held = seat === view.seat ? view.hand : TRICKS - won.length - Number(hasPlayed);
    const [tricks, { score }] = [taken.length / SEATS.length, at(scores, seat)];
    const tag =
      score === 0
        ? t("{tricks, plural, one {# trick} other {# tricks}}", { tricks })
        : t("{tricks, plural, one {# trick} other {# tricks}}, {score, signed}", { tricks, score });
    return {
      hand: view.hands?.[seat] ?? held,
      ...(view.seat === null
        ? scoreOf(matchTotals(view.past)[teamOf(seat)])
        : { detail: roleOf(seat, view.seat) }),
      ...(view.phase !== "auction" && {
        tag: { text: tag, help, tone: score < 0 ? "bad" : score > 0 ? "good" : undefined },
        taken: taken.filter((card) => isOfNote(card, view.options.negation)),
      }),
    };
  });
}

export function picture(view: View, wording: Wording<BrokenArk>): Picture<Move> {
  const bidding = view.phase === "auction";
  return {
    bottom: bottomOf(view),
    seats: seatsOf(view),
    dealer: bidding ? view.dealer : undefined,
    facts: [...(bidding ? auctionFacts : playFacts)(view, wording), ...matchFacts(view, wording)],
    marked: { cards: view.detentions.flatMap(({ card }) => card ?? []), meaning: t("Detained") },
    ...trickOf(playOf(view)),
    panel: bidding,
    strip: !bidding && view.detentions.length > 0,
  };
}
