import lockIcon from "lucide-static/icons/lock.svg?raw";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { LEVELS, type Level, STRAINS } from "#shared/games/broken-ark/auction.ts";
import { legalMoves, type Move } from "#shared/games/broken-ark/moves.ts";
import { bidMeaning, doubleMeaning } from "#shared/games/broken-ark/text/meaning.ts";
import { t } from "#shared/text/message.ts";
import type { PlayProps } from "#web/table/game.ts";
import { KeyButton } from "#web/table/KeyButton.tsx";
import { actingView } from "#web/table/play.ts";
import { useKey } from "#web/ui/keys.ts";
import type { BrokenArk } from "../types.ts";
import { Detain } from "./Detain.tsx";
import { BidName, StrainName } from "./Names.tsx";

/** Says what a bid or a double means, before it is made. */
function Confirm({
  play,
  call,
  back,
}: PlayProps<BrokenArk> & { call: Move; back(): void }): JSX.Element {
  const { text } = play;
  const { view } = play.shown.value;
  const box = useRef<HTMLFieldSetElement>(null);
  useEffect(() => box.current?.focus(), []);
  const bid = call.type === "bid" ? call : view.contract;
  const meaning =
    call.type === "bid"
      ? bidMeaning(call, view.seat ?? 0, view)
      : view.contract && doubleMeaning(view.contract, view);
  return (
    <fieldset ref={box} class="ark-box ark-confirm" tabIndex={-1} aria-labelledby="ark-meaning">
      <p id="ark-meaning">
        {bid && <BidName bid={bid} text={text} />}: {meaning}
      </p>
      <div>
        <KeyButton shortcut="Escape" act={back}>
          {t("Back")}
        </KeyButton>
        <KeyButton shortcut="b" variant="primary" act={() => play.move(call)}>
          {text.words.move(call, view, play.names.value)}
        </KeyButton>
      </div>
    </fieldset>
  );
}

export function BiddingBox({ play }: PlayProps<BrokenArk>): JSX.Element {
  const { terms, panels } = play.text;
  const view = actingView(play);
  const moves = view ? legalMoves(view) : [];
  const bids = moves.filter((move) => move.type === "bid");
  const raises = moves.filter((move) => move.type === "detain" || move.type === "flip");
  const doubling = moves.find((move) => move.type === "double" || move.type === "redouble");

  const { turn } = play.shown.value;
  const [picked, pick] = useState<{ turn: number; level?: Level; detaining?: true; call?: Move }>({
    turn,
  });
  const own = picked.turn === turn ? picked : { turn };
  const level = own.level ?? bids[0]?.level ?? 1;
  const detain = (): void => pick({ turn, level, detaining: true });
  useKey("f", raises.some(({ type }) => type === "flip") ? detain : null);
  const consider = (call: Move | undefined) => call && (() => pick({ turn, level, call }));
  const inTurn = (why: string): string => (view ? why : t("It is not your turn to call."));
  const tooLow = inTurn(t("A bid must beat the last: a higher number, or a suit further right."));

  if (view && own.call)
    return <Confirm play={play} call={own.call} back={() => pick({ turn, level })} />;
  return (
    <>
      <fieldset class="ark-box" aria-label={panels.auction.box}>
        <div>
          {LEVELS.map((each) => (
            <KeyButton
              key={each}
              shortcut={String(each)}
              aria-label={panels.auction.level(each)}
              aria-pressed={each === level}
              whyOff={tooLow}
              act={bids.some((bid) => bid.level === each) && (() => pick({ turn, level: each }))}
            >
              {each}
            </KeyButton>
          ))}
        </div>
        <div>
          {STRAINS.map((strain) => {
            const bid = bids.find((each) => each.level === level && each.strain === strain);
            return (
              <KeyButton
                key={strain}
                shortcut={strain.toLowerCase()}
                title={terms.bid({ level, strain })}
                whyOff={tooLow}
                act={consider(bid)}
              >
                {level}
                <StrainName strain={strain} text={play.text} />
              </KeyButton>
            );
          })}
        </div>
        <div>
          <KeyButton
            shortcut="t"
            icon={lockIcon}
            whyOff={inTurn(
              t("You can detain only Q♠, J♦, 10♣ or A♥, from your own hand, and each once."),
            )}
            act={raises.length > 0 && detain}
          >
            {panels.detention.open}
          </KeyButton>
          <KeyButton
            shortcut="x"
            whyOff={inTurn(
              t("You can double only the other side’s bid, and redouble only their double."),
            )}
            act={consider(doubling)}
          >
            {panels.auction[doubling?.type ?? "double"]}
          </KeyButton>
          <KeyButton
            shortcut="p"
            variant="primary"
            whyOff={t("It is not your turn to call.")}
            act={view && (() => play.move({ type: "pass" }))}
          >
            {panels.auction.pass}
          </KeyButton>
        </div>
      </fieldset>
      {own.detaining && raises.length > 0 && (
        <Detain play={play} raises={raises} onClose={() => pick({ turn, level })} />
      )}
    </>
  );
}
