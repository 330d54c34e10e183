import { legalMoves } from "#shared/games/broken-ark/moves.ts";
import { SEATS, seatsOf, TEAMS, teamOf } from "#shared/games/broken-ark/seats.ts";
import { playOf } from "#shared/games/broken-ark/tricks.ts";
import { t } from "#shared/text/message.ts";
import { cardTable } from "#web/kit/table.tsx";
import { whyNotFollow } from "#web/kit/tricks.tsx";
import entry from "./index.ts";
import { Bidding, Recap } from "./panels/Auction.tsx";
import { BoardScores, resultOf } from "./panels/BoardScores.tsx";
import { Detentions } from "./panels/Detentions.tsx";
import { picture } from "./picture.tsx";
import { soundOf } from "./sounds.ts";
import type { BrokenArk } from "./types.ts";
import { worth } from "./worth.ts";

export default cardTable<BrokenArk>({
  entry,
  tricks: true,
  picture,
  // The bidding box makes every call, those that name a card included.
  legalMoves: (view) => (view.phase === "auction" ? [] : legalMoves(view)),
  whyNot: (view, _, { text }) =>
    view.phase === "auction"
      ? text.words.refusals["broken-ark/still-bidding"]
      : whyNotFollow(playOf(view)),
  progress: ({ board, options }, text) => text.panels.progress(board, options.boards),
  progressMeaning: () =>
    t("A board is one deal of the cards. The side with the higher total after the last one wins."),
  worth,
  scoring: {
    past: ({ past }) => past.map(({ totals }) => SEATS.map((seat) => totals[teamOf(seat)])),
    between: ({ phase }) => phase === "scored",
    sides: () => TEAMS.map(seatsOf),
    title: (board, text) => text.panels.sheet.title(board),
    notes: ({ past }, wording) => past.map((board) => resultOf(board, wording)),
    Scores: BoardScores,
    why: ({ ending }, { text }) => ending && text.panels.match.endings[ending.by],
  },
  sound: soundOf,
  Panel: Bidding,
  Strip: Detentions,
  Recap,
  keys: () => [
    { keys: ["1–7"], does: t("Choose a level") },
    {
      keys: ["C", "D", "H", "S", "N"],
      does: t("Bid it in clubs, diamonds, hearts, spades or no trumps"),
    },
    { keys: ["B"], does: t("Confirm a bid or a double") },
    { keys: ["P"], does: t("Pass") },
    { keys: ["X"], does: t("Double or redouble") },
    { keys: ["T"], does: t("Detain a card") },
    { keys: ["F"], does: t("Flip a detained card") },
  ],
});
