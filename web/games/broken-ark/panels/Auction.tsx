import "./Auction.css";
import type { JSX } from "preact";
import { bidOf } from "../../../../shared/games/broken-ark/auction.ts";
import { after, isVulnerable, SEATS } from "../../../../shared/games/broken-ark/seats.ts";
import { range } from "../../../../shared/lists.ts";
import type { PlayProps } from "../../game.ts";
import { placeOf } from "../layout.ts";
import { bottomOf } from "../scene/picture.ts";
import type { Ark } from "../types.ts";
import { BidName, CardName } from "./Names.tsx";

function Cell({ play, turn }: PlayProps<Ark> & { turn: number }): JSX.Element {
  const { calls, detentions, phase } = play.shown.value.view;
  const words = play.text.panels.auction;
  const call = calls[turn];
  if (!call) return <td data-call={turn === calls.length && phase === "auction" ? "due" : null} />;
  const bid = bidOf(call);
  const detention = detentions.find((each) => each.call === turn || each.flip === turn);
  return (
    <td data-call={bid ? "bid" : call}>
      {bid && <BidName bid={bid} text={play.text} />}
      {(call === "pass" || call === "double" || call === "redouble") && words[call]}
      {detention && (
        <>
          {words[call === "flip" ? "flipped" : "detained"]}{" "}
          {detention.card ? <CardName card={detention.card} /> : "?"}
        </>
      )}
    </td>
  );
}

/** The calls so far, with the viewer's column last. */
export function Auction({ play }: PlayProps<Ark>): JSX.Element {
  const { view } = play.shown.value;
  const first = after(bottomOf(view));
  const skipped = placeOf(view.dealer, first);
  const cells = skipped + view.calls.length + Number(view.phase === "auction");
  return (
    <table class="ark-auction" aria-label={play.text.panels.auction.title}>
      <thead>
        <tr>
          {SEATS.map((column) => after(first, column)).map((seat) => (
            <th key={seat} data-vulnerable={isVulnerable(seat, view.vulnerable)}>
              {play.text.terms.seats[seat]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {range(Math.ceil(cells / 4)).map((row) => (
          <tr key={row}>
            {SEATS.map((column) => (
              <Cell key={column} play={play} turn={row * 4 + column - skipped} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
