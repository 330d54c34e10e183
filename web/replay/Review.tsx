/** The moves that cost a player most, by the hard bot's own estimate from what that player could see. */
import "#web/records/records.css";

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { reviewOf } from "#shared/games/advice.ts";
import type { Advice, Seat } from "#shared/games/game.ts";
import { sidesOf } from "#shared/games/seating.ts";
import { sayAdvice } from "#shared/games/words.ts";
import { at } from "#shared/lists.ts";
import { archive } from "#shared/text/site/archive.ts";
import { sideName } from "#web/kit/totals.ts";
import { Chart } from "#web/records/Chart.tsx";
import type { Session } from "#web/screen/session.ts";
import { Dialog } from "#web/ui/Dialog.tsx";
import { seatColour } from "#web/ui/tokens.ts";
import type { PlayedRecord, ReplayCursor } from "./cursor.ts";

const LISTED = 5;
/** The search gives way to the page this often. */
const SLICE_MS = 12;

interface Mistake extends Advice<unknown> {
  index: number;
  view: unknown;
}

async function findMistakes(
  { record, game, positions }: PlayedRecord,
  seat: Seat,
  goOn: (share: number) => boolean,
): Promise<Mistake[]> {
  const mistakes: Mistake[] = [];
  let rested = performance.now();
  for (const [index, entry] of record.moves.entries()) {
    if (entry.seat !== seat) continue;
    const view = game.view(at(positions, index).state, seat);
    const advice = reviewOf(game, view, index, entry.move);
    if (advice) mistakes.push({ ...advice, index, view });
    if (performance.now() - rested < SLICE_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    rested = performance.now();
    if (!goOn(index / record.moves.length)) break;
  }
  return mistakes.sort((a, b) => b.cost - a.cost).slice(0, LISTED);
}

export function Review(props: {
  cursor: ReplayCursor;
  session: Session;
  onClose(): void;
}): JSX.Element {
  const { cursor, session, onClose } = props;
  const { played, names } = cursor;
  const words = archive.review;
  const seat = cursor.seat.value ?? 0;
  const [found, setFound] = useState<Mistake[] | number>(0);
  useEffect(() => {
    let wanted = true;
    const goOn = (share: number): boolean => {
      if (wanted) setFound(share);
      return wanted;
    };
    void findMistakes(played, seat, goOn).then((mistakes) => wanted && setFound(mistakes));
    return () => {
      wanted = false;
    };
  }, [seat]);

  const series = useMemo(() => {
    const scores = played.positions
      .map(({ state }) => played.game.scores(state))
      .filter((each, move, all) => String(each) !== String(all[move - 1]));
    const sides = sidesOf(played.game, names.length, played.record.options);
    return sides.map((side) => ({
      name: sideName(side, names),
      colour: seatColour(at(side, 0)),
      values: scores.map((each) => at(each, at(side, 0))),
    }));
  }, [played]);

  const item = ({ index, view, better, cost }: Mistake): JSX.Element => {
    const say = played.messages.words;
    const made = say.move(at(played.record.moves, index).move, view, names);
    const { label, reason } = sayAdvice(say, better, view, names);
    // Two shots can have one name, and differ in their aim.
    const rather = say.move(better, view, names) === made ? words.truer : label;
    const advice = words.better(rather, reason, say.cost(cost));
    const open = (): void => {
      cursor.playing.value = false;
      cursor.seat.value = seat;
      cursor.seek(index, advice);
      session.playback.catchUp();
      onClose();
    };
    return (
      <li key={index}>
        <button type="button" onClick={open}>
          {words.item(index + 1, made)}
          <small>{advice}</small>
        </button>
      </li>
    );
  };
  return (
    <Dialog title={words.title} variant="drawer" onClose={onClose}>
      <div class="after-game">
        {/* One score after the start makes only a straight line. */}
        {at(series, 0).values.length > 2 && <Chart label={words.chart} series={series} />}
        <h3>{words.costliest(at(names, seat))}</h3>
        {typeof found === "number" && <p class="dim">{words.working(Math.round(found * 100))}</p>}
        {Array.isArray(found) &&
          (found.length > 0 ? (
            <ol class="record-list">{found.map(item)}</ol>
          ) : (
            <p class="dim">{words.flawless}</p>
          ))}
      </div>
    </Dialog>
  );
}
