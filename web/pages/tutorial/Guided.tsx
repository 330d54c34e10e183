/** The page of a guided game, which speaks through the coach's banner and pointer. */
import "./Guided.css";
import type { JSX } from "preact";
import { useEffect, useId, useMemo } from "preact/hooks";
import { useLocation } from "preact-iso";
import { t } from "#shared/text/message.ts";
import { usePointer } from "#web/screen/pointer.ts";
import type { Session } from "#web/screen/session.ts";
import TableScreen from "#web/screen/TableScreen.tsx";
import type { GameEntry } from "#web/table/game.ts";
import type { Page, Tutorial } from "#web/table/tutorial.ts";
import { text } from "#web/text.ts";
import { Banner } from "#web/ui/Banner.tsx";
import { Button } from "#web/ui/Button.tsx";
import { Dialog } from "#web/ui/Dialog.tsx";
import { PlayButtons } from "../PlayButtons.tsx";
import { GuidedTable } from "./guided-table.ts";

interface GuideProps {
  table: GuidedTable;
  entry: GameEntry;
}

/** Has the status line say this, in place of what the game would. */
function useCaption(table: GuidedTable, caption: string | null): void {
  useEffect(() => {
    table.caption.value = caption;
    return () => {
      table.caption.value = null;
    };
  }, []);
}

/** The one way on, so it takes the keyboard's focus. */
function Onward(props: { onClick(): void; children: string }): JSX.Element {
  const id = useId();
  useEffect(() => document.getElementById(id)?.focus({ preventScroll: true }), []);
  return <Button id={id} class="guided-onward" variant="primary" {...props} />;
}

function Missed({ table }: { table: GuidedTable }): JSX.Element {
  useCaption(table, t("That try does not count."));
  return (
    <Banner
      kind="lesson"
      message={table.page?.task?.otherwise ?? t("Not quite. It takes a try or two.")}
    >
      <Onward onClick={() => table.setAgain()}>{t("Try again")}</Onward>
    </Banner>
  );
}

function Said({
  table,
  page: { say, at, task },
}: {
  table: GuidedTable;
  page: Page<unknown, unknown>;
}): JSX.Element {
  const { answers, state } = table.place.value;
  const [step, steps] = [answers.length + 1, table.tutorial.pages.length];
  usePointer(at);
  useCaption(table, task ? null : t("Press Next when you are ready."));
  const goOn = (): void => {
    if (table.place.peek().answers === answers) table.answer(task ? task.move(state) : null);
  };
  const message = (
    <>
      <strong class="guided-count">{t("{step} of {steps}", { step, steps })}</strong> {say}
    </>
  );
  return (
    <Banner kind="lesson" message={message}>
      {task ? (
        <Button variant="quiet" onClick={goOn}>
          {t("Show me")}
        </Button>
      ) : (
        <Onward onClick={goOn}>{t("Next")}</Onward>
      )}
    </Banner>
  );
}

function Done({ table, entry }: GuideProps): JSX.Element {
  const { route } = useLocation();
  const footer = (
    <>
      <a class="button button-quiet" href="/">
        {text.table.home}
      </a>
      <Button onClick={() => table.startOver()}>{t("Start over")}</Button>
    </>
  );
  return (
    <Dialog
      title={t("You are ready for {game}", { game: entry.blurb().name })}
      class="guided-done"
      footer={footer}
      onClose={() => route("/")}
    >
      <p>{t("Now try a real game, against bots or with friends.")}</p>
      <PlayButtons game={table.id} entry={entry} />
    </Dialog>
  );
}

/** It keeps quiet while the table is moving. */
function Guide({ table, entry, session }: GuideProps & { session: Session }): JSX.Element | null {
  const { page } = table;
  if (session.play.shown.value.moves !== table.newest.value) return null;
  if (!page) return <Done table={table} entry={entry} />;
  if (table.missed.value) return <Missed table={table} />;
  return <Said key={table.place.value.answers.length} table={table} page={page} />;
}

interface GuidedProps {
  id: string;
  entry: GameEntry;
  tutorial(): Tutorial;
}

export function Guided({ id, entry, tutorial }: GuidedProps): JSX.Element {
  const table = useMemo(() => new GuidedTable(id, tutorial()), [id]);
  return (
    <TableScreen
      connection={table}
      dock={(session) => <Guide table={table} entry={entry} session={session} />}
    />
  );
}
