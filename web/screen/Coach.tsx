/** One coach for every game. It states the goal, and then explains each thing when it first matters. */
import "./Coach.css";
import offIcon from "lucide-static/icons/x.svg?raw";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { t } from "#shared/text/message.ts";
import { forgetLocalTable } from "#web/connection/local-keys.ts";
import { settings } from "#web/device/settings.ts";
import { isTaught, noteTaught } from "#web/device/taught.ts";
import { forgetVisit } from "#web/device/visits.ts";
import { findEntry } from "#web/games/index.ts";
import { loadLessons } from "#web/games/lessons.ts";
import type { GameEntry } from "#web/table/game.ts";
import type { Lesson } from "#web/table/lessons.ts";
import { isDue } from "#web/table/play.ts";
import { Banner } from "#web/ui/Banner.tsx";
import { Button, IconButton } from "#web/ui/Button.tsx";
import { Cover } from "#web/ui/Cover.tsx";
import { Dialog } from "#web/ui/Dialog.tsx";
import { useLoaded } from "#web/ui/loaded.ts";
import { readingTime, toast } from "#web/ui/toast.tsx";
import { shortened, startGame } from "./play-now.ts";
import { usePointer } from "./pointer.ts";
import type { Session } from "./session.ts";

function turnOff(): void {
  settings.coach.value = false;
  toast(t("The coach is off. Settings can bring it back."));
}

interface SaidProps extends Lesson {
  picture?: string;
  /** While the pupil is due, how many moves have been made. */
  turn: number | null;
}

/** It counts as taught once it is dismissed, or if it could have been read before it went or the pupil moved. */
function Said({ id, say, at, picture, turn }: SaidProps): JSX.Element {
  const [readAt] = useState(() => performance.now() + readingTime(say) / 2);
  const leave = (): void => {
    if (performance.now() > readAt && !document.hidden) noteTaught(id);
  };
  useEffect(() => leave, []);
  useEffect(() => (turn === null ? undefined : leave), [turn]);
  usePointer(at);
  const message = (
    <>
      {picture && <Cover src={picture} />}
      {say}
    </>
  );
  return (
    <Banner kind="lesson" message={message}>
      <Button onClick={() => noteTaught(id)}>{t("OK")}</Button>
      <IconButton icon={offIcon} label={t("Turn the coach off")} onClick={turnOff} />
    </Banner>
  );
}

/** Swaps the short game that "Play now" began for one of the usual length. */
function FullLength(props: { id: string; entry: GameEntry; onChosen(): void }): JSX.Element | null {
  const { id, entry, onChosen } = props;
  const { path, route } = useLocation();
  if (path !== shortened.value) return null;
  const swap = async (): Promise<void> => {
    route(await startGame(id, entry), true);
    onChosen();
    const table = path.slice("/local/".length);
    forgetVisit(table);
    await forgetLocalTable(table);
  };
  return (
    <div class="coach-length">
      <span class="dim">{t("This first game is a short one.")}</span>
      <Button onClick={swap}>{t("Full game, {minutes} min", { minutes: entry.minutes })}</Button>
    </div>
  );
}

export function Coach({ id, session }: { id: string; session: Session }): JSX.Element | null {
  const { play } = session;
  const lessons = useLoaded(() => loadLessons(id), id).value;
  const moment = play.shown.value;
  const { seat, view, phase } = moment;
  const entry = findEntry(id);
  // A lesson would hide the notice that ends the break.
  const playing = phase === "playing" && !session.source.table.value?.break?.begun;
  if (!lessons || !entry || seat === null || !playing) return null;
  const pupil = { seat, due: isDue(moment), names: play.names.value };
  const turn = pupil.due ? moment.moves : null;

  const goal = { id: `${id}/goal`, say: lessons.goal(view, pupil) };
  if (isTaught(goal.id)) {
    const lesson = lessons.now(view, pupil).find((each) => each && !isTaught(each.id));
    return lesson ? <Said key={lesson.id} {...lesson} turn={turn} /> : null;
  }
  // Friends on other devices are not kept waiting behind a dialog.
  if (!play.local) return <Said key={goal.id} {...goal} turn={turn} picture={entry.cover} />;
  const begin = (): void => noteTaught(goal.id);
  const buttons = (
    <>
      <Button variant="quiet" onClick={turnOff}>
        {t("Turn the coach off")}
      </Button>
      {entry.pages?.some(({ path }) => path === "tutorial") && !isTaught(`${id}/guided`) && (
        <a class="button button-secondary" href={`/games/${id}/tutorial`}>
          {t("Guided game")}
        </a>
      )}
      <Button variant="primary" onClick={begin}>
        {t("Let’s play")}
      </Button>
    </>
  );
  return (
    <Dialog title={entry.blurb().name} class="coach-goal" footer={buttons} onClose={begin}>
      <Cover src={entry.cover} />
      <p>{goal.say}</p>
      <FullLength id={id} entry={entry} onChosen={begin} />
    </Dialog>
  );
}
