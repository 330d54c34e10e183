/** A finished board, with the reason for every number. */
import "./Scores.css";
import type { ComponentChildren, JSX } from "preact";
import { tricksNeeded } from "#shared/games/broken-ark/auction.ts";
import { isOfNote } from "#shared/games/broken-ark/card-score.ts";
import { type Stakes, stakesOf } from "#shared/games/broken-ark/detention.ts";
import { type BoardScore, scoreBoard } from "#shared/games/broken-ark/scoring.ts";
import { isVulnerable, seatsOf, TEAMS, teamOf } from "#shared/games/broken-ark/seats.ts";
import { playOf } from "#shared/games/broken-ark/tricks.ts";
import type { PastBoard } from "#shared/games/broken-ark/types.ts";
import type { Seat } from "#shared/games/game.ts";
import { sortHand } from "#shared/kit/hands.ts";
import { takenOf } from "#shared/kit/tricks.ts";
import { at, sum } from "#shared/lists.ts";
import { figure, signed } from "#shared/text/figures.ts";
import { t } from "#shared/text/message.ts";
import type { Wording } from "#web/kit/game.ts";
import { PlayingCard } from "#web/table/PlayingCard.tsx";
import type { SheetProps } from "#web/table/rounds.tsx";
import type { BrokenArk } from "../types.ts";
import { BidName } from "./Names.tsx";

type Line = [label: string, value: string];
type Words = BrokenArk["text"]["panels"]["sheet"];

function linesOf(score: BoardScore, seat: Seat, stakes: Stakes, words: Words): Line[] {
  const { hearts, queen, jack, solo, multiplier, negated } = at(score.cards, seat);
  const { sequence, parity } = at(score.extras, seat);
  const raised = (label: string, stake: number): string =>
    stake > 1 ? words.raised(label, stake) : label;
  const points = (label: string, value: number): Line[] => (value ? [[label, signed(value)]] : []);
  const factor = (label: string, value: number): Line[] =>
    value === 1 ? [] : [[label, `×${figure(value)}`]];
  return [
    ...points(
      stakes.AH > 1 ? words.heartsRaised(figure(hearts), stakes.AH) : words.hearts,
      hearts * stakes.AH,
    ),
    ...points(raised(words.queen, stakes.QS), queen),
    ...points(raised(words.jack, stakes.JD), jack),
    ...points(raised(words.solo, stakes.TC), solo),
    ...factor(raised(words.multiplier, stakes.TC), multiplier),
    ...factor(words.negated, negated ? -1 : 1),
    ...points(words.sequence, sequence),
    ...points(words.parity, parity),
  ];
}

const Account = (props: {
  title: string;
  total: number;
  lines: Line[];
  children?: ComponentChildren;
}): JSX.Element => (
  <section class="ark-account">
    <h4>
      <bdi class="ellipsis">{props.title}</bdi>
      {signed(props.total)}
    </h4>
    {props.children}
    <dl>
      {props.lines.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  </section>
);

/** A board's contract and how it went, in a line. */
export function resultOf(
  { contract, tricks }: PastBoard,
  { text, names }: Wording<BrokenArk>,
): ComponentChildren {
  if (!contract) return t("Passed out");
  const over = tricks - tricksNeeded(contract);
  const { facts, sheet } = text.panels;
  return (
    <>
      <BidName bid={contract} text={text} /> {facts.by(at(names, contract.declarer))} ·{" "}
      {over < 0 ? sheet.failed(-over) : sheet.made(over)}
    </>
  );
}

export function BoardScores({ play, view }: SheetProps<BrokenArk>): JSX.Element {
  const { contract, options } = view;
  const { terms, panels } = play.text;
  const words = panels.sheet;
  const score = scoreBoard(view, options);
  const taken = takenOf(playOf(view));
  const stakes = stakesOf(view.detentions);
  const over = contract ? score.tricks - tricksNeeded(contract) : 0;
  const parts = score.trickParts.filter(([, points]) => points !== 0);
  return (
    <div class="ark-scores figures">
      <p>
        {contract ? (
          <>
            <BidName bid={contract} text={play.text} />{" "}
            {panels.facts.by(at(play.names.value, contract.declarer))} ·{" "}
            {words.needed(score.tricks, tricksNeeded(contract))}{" "}
            {over < 0 ? words.failed(-over) : words.made(over)}
          </>
        ) : (
          words.passedOut
        )}
      </p>
      {TEAMS.map((team) => (
        <section key={team} class="ark-team">
          <h3>
            <bdi>{terms.team(team, play.names.value)}</bdi>
            <span>{signed(score.totals[team])}</span>
          </h3>
          {contract && teamOf(contract.declarer) === team && (
            <Account
              title={words[isVulnerable(team, view.vulnerable) ? "vulnerable" : "trickScore"]}
              total={sum(parts.map(([, points]) => points))}
              lines={parts.map(([part, points]) => [words.parts[part], signed(points)])}
            />
          )}
          {seatsOf(team).map((seat) => (
            <Account
              key={seat}
              title={at(play.names.value, seat)}
              total={at(score.cards, seat).score + sum(Object.values(at(score.extras, seat)))}
              lines={linesOf(score, seat, stakes, words)}
            >
              <p>
                {sortHand(at(taken, seat).filter((card) => isOfNote(card, options.negation))).map(
                  (card) => (
                    <PlayingCard key={card} card={card} />
                  ),
                )}
              </p>
            </Account>
          ))}
        </section>
      ))}
    </div>
  );
}
