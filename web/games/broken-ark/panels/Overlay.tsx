import "./Overlay.css";
import type { JSX } from "preact";
import { Sheet } from "../../../table/Sheet.tsx";
import { placed, useSize } from "../../../table/size.ts";
import type { PlayProps } from "../../game.ts";
import { layOut, needsOf } from "../layout.ts";
import type { Ark } from "../types.ts";
import { Auction } from "./Auction.tsx";
import { BiddingBox } from "./BiddingBox.tsx";
import { BoardScores } from "./BoardScores.tsx";
import { Detentions, Facts } from "./Facts.tsx";

export function Overlay({ play }: PlayProps<Ark>): JSX.Element {
  const [ref, size] = useSize();
  const { view, phase } = play.shown.value;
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
      {view.phase === "scored" && phase === "playing" && (
        <Sheet key={view.board} title={play.text.panels.sheet.title(view.board)}>
          <BoardScores play={play} />
        </Sheet>
      )}
    </>
  );
}
