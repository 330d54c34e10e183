/** The table of a game with one round of bids. */
import "./Bids.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Card } from "#shared/cards/cards.ts";
import type { Seat } from "#shared/games/game.ts";
import { type Bid, type Bidding, bidOf } from "#shared/kit/bidding.ts";
import type { RoundView } from "#shared/kit/rounds.ts";
import { at, range } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import { CARD_SOUNDS } from "#web/sound/cards.ts";
import type { GameTypes, PlayProps } from "#web/table/game.ts";
import { KeyButton } from "#web/table/KeyButton.tsx";
import { PlayingCard } from "#web/table/PlayingCard.tsx";
import { actingView } from "#web/table/play.ts";
import { explainRefusal } from "#web/text.ts";
import { Button } from "#web/ui/Button.tsx";
import { useKey } from "#web/ui/keys.ts";
import { Choices } from "./Choices.tsx";
import type { Fact } from "./picture.ts";

interface BidTypes extends GameTypes {
  view: RoundView & Bidding;
}

interface BidRules<View> {
  /** The code that refuses a bid. */
  bars(tricks: number, seat: Seat, view: View): string | null;
  /** What a bid would commit the viewer to. */
  meaning(tricks: number, view: View): string;
  /** What a bid of 0 is called. */
  zero?(): string;
}

type BidsProps<Types extends BidTypes> = PlayProps<Types> &
  BidRules<Types["view"]> & { view: Types["view"]; send(bid: Bid): void };

function NumberButton(
  props: Parameters<typeof Button>[0] & { tricks: number; choose(): void },
): JSX.Element {
  const { tricks, choose, ...rest } = props;
  useKey(String(tricks), choose);
  return <Button onClick={choose} {...rest} />;
}

/** A touch on a number says what it means, or why it is barred. A second button commits to it. */
function Bids<Types extends BidTypes>(props: BidsProps<Types>): JSX.Element {
  const { play, view, bars, meaning, zero, send } = props;
  const [chosen, choose] = useState<number | null>(null);
  const seat = view.seat ?? 0;
  const label = (tricks: number): string => (tricks === 0 && zero ? zero() : String(tricks));
  const barred = chosen === null ? null : bars(chosen, seat, view);
  return (
    <div class="kit-bids figures">
      <fieldset aria-label={t("Tricks to bid")}>
        {range(at(view.held, seat) + 1).map((tricks) => (
          <NumberButton
            key={tricks}
            tricks={tricks}
            choose={() => choose(tricks)}
            aria-pressed={tricks === chosen}
            data-barred={bars(tricks, seat, view) !== null}
          >
            {label(tricks)}
          </NumberButton>
        ))}
      </fieldset>
      <p aria-live="polite">
        {chosen === null && t("Choose a number to see what it would score.")}
        {chosen !== null &&
          (barred ? explainRefusal(barred, play.text.words.refusals) : meaning(chosen, view))}
      </p>
      <KeyButton
        shortcut="b"
        variant="primary"
        whyOff={
          barred ? explainRefusal(barred, play.text.words.refusals) : t("Choose a number first.")
        }
        act={chosen !== null && !barred && (() => send(bidOf(chosen)))}
      >
        {chosen === null ? t("Bid") : t("Bid {bid}", { bid: label(chosen) })}
      </KeyButton>
    </div>
  );
}

/** Whether the viewer needs the panel. A watcher never does, and nor does a replay of every hand. */
export const isYetToBid = ({ phase, seat, bids, hands }: BidTypes["view"]): boolean =>
  phase === "bid" && seat !== null && bids[seat] === null && !hands;

/** A card game's `Panel`, with its sound and keys. `unseen` gives the moves of a viewer whose cards are face down. */
export const bidPanel = <Types extends BidTypes>(
  rules: BidRules<Types["view"]> & { unseen?(view: Types["view"], seat: Seat): Types["move"][] },
) => ({
  Panel({ play }: PlayProps<Types>): JSX.Element | null {
    const view = actingView(play);
    if (view?.phase !== "bid") return null;
    if (view.hand.length === 0 && rules.unseen) {
      const choices = rules
        .unseen(view, view.seat ?? 0)
        .map((move) => ({ move, label: play.text.words.move(move, view, play.names.value) }));
      return <Choices play={play} choices={choices} />;
    }
    const send = (bid: Bid) => play.move(bid);
    return <Bids key={view.round} {...rules} play={play} view={view} send={send} />;
  },
  sound: ({ type }: { type: string }) => (type === "bid" ? CARD_SOUNDS.bid : undefined),
  keys: () => [
    { keys: ["0–9"], does: t("Choose a bid") },
    { keys: ["B"], does: t("Make that bid") },
  ],
});

export const turnedUpFact = (card: Card): Fact => ({
  label: t("Turned up"),
  value: <PlayingCard card={card} />,
  help: t("Its suit is trumps for this hand. Nobody holds this card."),
});
