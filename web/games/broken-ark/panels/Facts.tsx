/** What stays in sight all through a board. */
import lockIcon from "lucide-static/icons/lock.svg?raw";
import type { JSX } from "preact";
import { bidderOf, tricksNeeded } from "../../../../shared/games/broken-ark/auction.ts";
import { DETAINABLE, stakesOf } from "../../../../shared/games/broken-ark/detention.ts";
import { scoreBoard } from "../../../../shared/games/broken-ark/scoring.ts";
import { at } from "../../../../shared/lists.ts";
import { Icon } from "../../../ui/Icon.tsx";
import type { PlayProps } from "../../game.ts";
import type { Ark } from "../types.ts";
import { BidName, CardName } from "./Names.tsx";

type Placed = PlayProps<Ark> & { style: string };

export function Facts({ play, style }: Placed): JSX.Element {
  const { view } = play.shown.value;
  const { contract } = view;
  const { terms, panels } = play.text;
  const words = panels.facts;
  const bidding = view.phase === "auction";
  const facts = [
    [
      bidding ? words.highest : words.contract,
      contract ? (
        <>
          <BidName bid={contract} text={play.text} />{" "}
          {bidding
            ? words.bidBy(at(terms.seats, bidderOf(view.calls, view.dealer)))
            : words.by(at(terms.seats, contract.declarer))}
        </>
      ) : (
        words[bidding ? "noBid" : "passedOut"]
      ),
    ],
    [
      words.tricks,
      contract
        ? words.ofNeeded(scoreBoard(view, view.options).tricks, tricksNeeded(contract))
        : "–",
    ],
    [words.dealer, terms.seats[view.dealer]],
    [words.vulnerable, terms.vulnerable[view.vulnerable]],
  ];
  return (
    <dl class="ark-facts" style={style}>
      {facts.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The four cards that can be detained, at the value that the viewer knows of. */
export function Detentions({ play, style }: Placed): JSX.Element {
  const { detentions } = play.shown.value.view;
  const { terms, panels } = play.text;
  const stakes = stakesOf(detentions);
  const hidden = detentions.filter(({ card }) => !card).map(({ seat }) => terms.initials[seat]);
  return (
    <ul class="ark-detentions" style={style} aria-label={panels.detention.title}>
      {DETAINABLE.map((card) => {
        const owner = detentions.find((each) => each.card === card)?.seat;
        return (
          <li
            key={card}
            data-detained={owner !== undefined}
            title={terms.effect(card, stakes[card])}
          >
            <CardName card={card} />
            {terms.brief(card, stakes[card])}
            {owner !== undefined && <b>{terms.initials[owner]}</b>}
          </li>
        );
      })}
      {hidden.length > 0 && (
        <li data-detained="true" title={panels.auction.hidden}>
          <Icon svg={lockIcon} />
          <span class="visually-hidden">{panels.auction.hidden}</span>
          <b>{hidden.join(" ")}</b>
        </li>
      )}
    </ul>
  );
}
