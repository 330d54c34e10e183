import lockIcon from "lucide-static/icons/lock.svg?raw";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LEVELS, type Level, STRAINS } from "#shared/games/broken-ark/auction.ts";
import { legalMoves } from "#shared/games/broken-ark/moves.ts";
import type { PlayProps } from "#web/table/game.ts";
import { KeyButton } from "#web/table/KeyButton.tsx";
import { actingView } from "#web/table/play.ts";
import { useKey } from "#web/ui/keys.ts";
import type { Ark } from "../types.ts";
import { Detain } from "./Detain.tsx";
import { StrainName } from "./Names.tsx";

export function BiddingBox({ play }: PlayProps<Ark>): JSX.Element {
  const { terms, panels } = play.text;
  const view = actingView(play);
  const moves = view ? legalMoves(view) : [];
  const bids = moves.filter((move) => move.type === "bid");
  const raises = moves.filter((move) => move.type === "detain" || move.type === "flip");
  const doubling = moves.find((move) => move.type === "double" || move.type === "redouble");

  const { turn } = play.shown.value;
  const [picked, pick] = useState<{ turn: number; level?: Level; detaining?: true }>({ turn });
  const own = picked.turn === turn ? picked : { turn };
  const level = own.level ?? bids[0]?.level ?? 1;
  const detain = (): void => pick({ turn, level, detaining: true });
  useKey("f", raises.some(({ type }) => type === "flip") ? detain : null);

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
                act={bid && (() => play.move(bid))}
              >
                {level}
                <StrainName strain={strain} text={play.text} />
              </KeyButton>
            );
          })}
        </div>
        <div>
          <KeyButton shortcut="t" icon={lockIcon} act={raises.length > 0 && detain}>
            {panels.detention.open}
          </KeyButton>
          <KeyButton shortcut="x" act={doubling && (() => play.move(doubling))}>
            {panels.auction[doubling?.type ?? "double"]}
          </KeyButton>
          <KeyButton
            shortcut="p"
            variant="primary"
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
