import "./Auction.css";
import type { JSX } from "preact";
import { bidOf } from "#shared/games/broken-ark/auction.ts";
import { after, isVulnerable, SEATS } from "#shared/games/broken-ark/seats.ts";
import { range } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import { wordingOf } from "#web/kit/game.ts";
import type { PlayProps } from "#web/table/game.ts";
import { bottomOf, sayVulnerable } from "../picture.tsx";
import type { BrokenArk } from "../types.ts";
import { BiddingBox } from "./BiddingBox.tsx";
import { BidName, CardName } from "./Names.tsx";

function Cell({ play, turn }: PlayProps<BrokenArk> & { turn: number }): JSX.Element {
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
function Auction({ play }: PlayProps<BrokenArk>): JSX.Element {
  const { view } = play.shown.value;
  const first = after(bottomOf(view));
  const skipped = (view.dealer - first + SEATS.length) % SEATS.length;
  const cells = skipped + view.calls.length + Number(view.phase === "auction");
  return (
    <table class="ark-auction" aria-label={play.text.panels.auction.title}>
      <thead>
        <tr>
          {SEATS.map((column) => after(first, column)).map((seat) => (
            <th key={seat} class="ellipsis" data-vulnerable={isVulnerable(seat, view.vulnerable)}>
              <bdi>{play.names.value[seat]}</bdi>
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

/** The calls, and for a player the box from which to make the next. */
export function Bidding({ play }: PlayProps<BrokenArk>): JSX.Element {
  const { seat, hands } = play.shown.value.view;
  return (
    <div class="ark-bidding">
      <div class="ark-desk">
        <Auction play={play} />
      </div>
      {seat !== null && !hands && <BiddingBox play={play} />}
    </div>
  );
}

export function Recap({ play }: PlayProps<BrokenArk>): JSX.Element {
  const { panels } = play.text;
  return (
    <>
      <h3>{panels.auction.title}</h3>
      <p class="dim">
        {t("Vulnerable: {sides}", { sides: sayVulnerable(play.shown.value.view, wordingOf(play)) })}
      </p>
      <Auction play={play} />
    </>
  );
}
