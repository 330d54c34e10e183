import "./Overlay.css";
import type { JSX } from "preact";
import { RoundSheet } from "../../../table/rounds.tsx";
import { placed, useSize } from "../../../table/size.ts";
import type { PlayProps } from "../../game.ts";
import { layOut, needsOf } from "../layout.ts";
import type { Ark } from "../types.ts";
import { Auction } from "./Auction.tsx";
import { BiddingBox } from "./BiddingBox.tsx";
import { rounds } from "./BoardScores.tsx";
import { Detentions, Facts } from "./Facts.tsx";

export function Overlay({ play }: PlayProps<Ark>): JSX.Element {
  const [ref, size] = useSize();
  const { view } = play.shown.value;
  const layout = size && layOut(size, needsOf(view));
  return (
    <>
      <div ref={ref} class="ark-overlay" data-shape={layout?.shape}>
        {layout && <Facts play={play} style={placed(layout.facts)} />}
        {layout && <Detentions play={play} style={placed(layout.detentions)} />}
        {layout && view.phase === "auction" && (
          <>
            <div class="ark-desk" style={placed(layout.middle)}>
              <Auction play={play} />
            </div>
            {needsOf(view).bids && <BiddingBox play={play} style={placed(layout.biddingBox)} />}
          </>
        )}
      </div>
      <RoundSheet play={play} rounds={rounds} />
    </>
  );
}
