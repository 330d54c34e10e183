import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Result } from "#shared/result.ts";
import { explainRefusal } from "#web/text.ts";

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
