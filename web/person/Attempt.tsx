import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Result } from "#shared/result.ts";
import { explainRefusal } from "#web/text.ts";
import { Button } from "#web/ui/Button.tsx";
import { Dialog } from "#web/ui/Dialog.tsx";

interface Attempt {
  busy: boolean;
  /** Says why the last try failed. */
  problem: JSX.Element;
  fail(why: string): void;
  run(work: () => Promise<Result<object>>, done?: () => void): Promise<void>;
}

/** Something that a dialog asks of the server, which may take a while or fail. */
export function useAttempt(explain: (code: string) => string = explainRefusal): Attempt {
  const [busy, setBusy] = useState(false);
  const [why, fail] = useState("");
  return {
    busy,
    fail,
    problem: (
      <p class="field-error" role="alert" hidden={!why}>
        {why}
      </p>
    ),
    async run(work, done) {
      setBusy(true);
      const answer = await work();
      setBusy(false);
      fail(answer.ok ? "" : explain(answer.error.code));
      if (answer.ok) done?.();
    },
  };
}

interface ConfirmAttemptProps {
  title: string;
  /** The labels of its two buttons. The one that changes nothing is stressed. */
  no: string;
  yes: string;
  work(): Promise<Result<object>>;
  onDone(): void;
  onClose(): void;
  children: ComponentChildren;
}

/** Asks before something that the server cannot undo, and stays open until that has worked. */
export function ConfirmAttempt(props: ConfirmAttemptProps): JSX.Element {
  const { title, no, yes, work, onDone, onClose, children } = props;
  const { busy, problem, run } = useAttempt();
  const done = (): void => {
    onDone();
    onClose();
  };
  const footer = (
    <>
      <Button variant="primary" disabled={busy} onClick={onClose}>
        {no}
      </Button>
      <Button busy={busy} onClick={() => run(work, done)}>
        {yes}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} footer={footer}>
      <div class="person-step">
        {children}
        {problem}
      </div>
    </Dialog>
  );
}
