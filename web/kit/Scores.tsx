/** A round's sheet and the whole game's ledger, from what each round scored. */
import "./Scores.css";
import type { JSX } from "preact";
import type { Seat } from "#shared/games/game.ts";
import { at, sum } from "#shared/lists.ts";
import { figure, signed } from "#shared/text/figures.ts";
import { t } from "#shared/text/message.ts";
import type { GameTypes, PlayProps } from "#web/table/game.ts";
import { PlayingCard } from "#web/table/PlayingCard.tsx";
import type { Play } from "#web/table/play.ts";
import { PastSheets, type Rounds, type SheetProps } from "#web/table/rounds.tsx";
import { SeatAvatar } from "#web/table/SeatAvatar.tsx";
import { type Scoring, wordingOf } from "./game.ts";
import { sideName } from "./totals.ts";

export interface Side {
  seats: readonly Seat[];
  /** Its first seat, whose scores are the side's. */
  seat: Seat;
  name: string;
}

export type ScoringProps<Types extends GameTypes> = PlayProps<Types> & {
  scoring: Scoring<Types>;
  rounds: Rounds<Types>;
};

export function sidesOf<Types extends GameTypes>(
  play: Play<Types>,
  scoring: Scoring<Types>,
): Side[] {
  const names = play.names.value;
  const sides = scoring.sides?.(play.shown.value.view) ?? names.map((_, seat) => [seat]);
  return sides.map((seats) => ({
    seats,
    seat: at(seats, 0),
    name: sideName(seats, names),
  }));
}

export const Faces = (props: {
  play: Pick<Play, "names" | "players">;
  seats: readonly Seat[];
  size: number;
}): JSX.Element => (
  <span class="kit-faces">
    {props.seats.map((seat) => (
      <SeatAvatar key={seat} play={props.play} seat={seat} size={props.size} />
    ))}
  </span>
);

const totalOf = (past: readonly (readonly number[])[], seat: Seat): number =>
  sum(past.map((scores) => at(scores, seat)));

const SideName = ({ seats, name }: { seats: readonly Seat[]; name: string }): JSX.Element => (
  <bdi class={seats.length > 1 ? "kit-partners" : "ellipsis"}>{name}</bdi>
);

function RoundScores<Types extends GameTypes>(
  props: SheetProps<Types> & { scoring: Scoring<Types> },
): JSX.Element {
  const { play, view, scoring } = props;
  const wording = wordingOf(play);
  const past = scoring.past(view);
  const summary = scoring.summary?.(view, wording);
  return (
    <table class="kit-round figures">
      {summary && <caption>{summary}</caption>}
      <thead>
        <tr>
          <td />
          <th scope="col">{t("This hand")}</th>
          <th scope="col">{t("Total")}</th>
        </tr>
      </thead>
      <tbody>
        {sidesOf(play, scoring).map(({ seat, seats, name }) => (
          <tr key={seat}>
            <th scope="row">
              <div>
                <Faces play={play} seats={seats} size={28} />
                <SideName seats={seats} name={name} />
                <dl>
                  {scoring.lines?.(view, seat, wording).map(([label, value, cards]) => (
                    <div key={label}>
                      <dt class={value ? undefined : "visually-hidden"}>{label}</dt>
                      {value && <dd>{value}</dd>}
                      {cards && (
                        <dd class="kit-counted">
                          {cards.map((card, index) => (
                            <PlayingCard key={index} card={card} />
                          ))}
                        </dd>
                      )}
                    </div>
                  ))}
                </dl>
              </div>
            </th>
            <td>{signed(past.at(-1)?.[seat] ?? 0)}</td>
            <td>{figure(totalOf(past, seat))}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export const roundsOf = <Types extends GameTypes>(scoring: Scoring<Types>): Rounds<Types> => ({
  scored: (view) => scoring.past(view).length,
  between: scoring.between,
  title: scoring.title ?? ((round) => t("Hand {round}", { round })),
  Scores: scoring.Scores ?? ((props) => <RoundScores {...props} scoring={scoring} />),
});

/** Every round so far, with the totals. */
export function Ledger<Types extends GameTypes>(props: ScoringProps<Types>): JSX.Element {
  const { play, scoring, rounds } = props;
  const past = scoring.past(play.shown.value.view);
  const sides = sidesOf(play, scoring);
  const notes = scoring.notes?.(play.shown.value.view, wordingOf(play));
  if (past.length === 0) return <p class="dim">{t("Nothing has been scored yet.")}</p>;
  return (
    <>
      <table class="kit-ledger figures">
        <thead>
          <tr>
            <td />
            {sides.map(({ seat, seats, name }) => (
              <th key={seat} scope="col" title={name}>
                <Faces play={play} seats={seats} size={24} />
                <SideName seats={seats} name={name} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {past.map((scores, round) => (
            <tr key={round}>
              <th scope="row">
                {rounds.title(round + 1, play.text)}
                {notes && <small>{notes[round]}</small>}
              </th>
              {sides.map(({ seat }) => (
                <td key={seat}>{signed(at(scores, seat))}</td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t("Total")}</th>
            {sides.map(({ seat }) => (
              <td key={seat}>{figure(totalOf(past, seat))}</td>
            ))}
          </tr>
        </tfoot>
      </table>
      <PastSheets play={play} rounds={rounds} />
    </>
  );
}
