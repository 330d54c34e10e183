/** Showing this person's recovery words, and taking someone's in. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { makeWords, parseWords, type WordsFlaw } from "#shared/protocol/recovery.ts";
import { t } from "#shared/text/message.ts";
import { call } from "#web/connection/api.ts";
import { deviceKey } from "#web/identity.ts";
import { explainRefusal } from "#web/text.ts";
import { Button } from "#web/ui/Button.tsx";
import { copyText } from "#web/ui/clipboard.ts";
import { Dialog } from "#web/ui/Dialog.tsx";
import { ConfirmAttempt, useAttempt } from "./Attempt.tsx";
import { welcomeBack } from "./DeviceLink.tsx";
import { alertsAreOn, turnAlertsOn } from "./push.ts";
import { becomePerson, replaceKey, syncNow } from "./sync.ts";

function ReplaceWords({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <ConfirmAttempt
      title={t("New recovery words")}
      no={t("Keep these words")}
      yes={t("Replace them")}
      work={replaceKey}
      onDone={() => alertsAreOn() && turnAlertsOn()}
      onClose={onClose}
    >
      <p>
        {t(
          "Your old words stop working, and every other device stops being you until you add it again. You keep your tables, results and unlocks.",
        )}
      </p>
    </ConfirmAttempt>
  );
}

export function ShowWords({ onClose }: { onClose(): void }): JSX.Element {
  const [replacing, setReplacing] = useState(false);
  if (replacing) return <ReplaceWords onClose={() => setReplacing(false)} />;
  return <Words onClose={onClose} onReplace={() => setReplacing(true)} />;
}

function Words({ onClose, onReplace }: { onClose(): void; onReplace(): void }): JSX.Element {
  const words = makeWords(deviceKey()) ?? [];
  const { problem, run } = useAttempt(() =>
    t("The server could not be reached. The words bring back what it had when it last was."),
  );
  useEffect(() => void run(syncNow), []);
  const footer = (
    <>
      <Button variant="quiet" onClick={onReplace}>
        {t("New words")}
      </Button>
      <Button onClick={() => copyText(words.join(" "))}>{t("Copy the words")}</Button>
    </>
  );
  return (
    <Dialog title={t("Recovery words")} onClose={onClose} footer={footer}>
      <div class="person-step">
        <p>
          {t(
            "Write these down in order. They bring you back if you lose this device. Whoever has them can play as you.",
          )}
        </p>
        <ol class="recovery-words" lang="en" translate={false}>
          {words.map((word, place) => (
            <li key={place}>{word}</li>
          ))}
        </ol>
        {problem}
      </div>
    </Dialog>
  );
}

const mismatch = (): string =>
  t("Nobody on this site has those words. Check each one, and their order.");

function describeFlaw(found: WordsFlaw): string {
  if (found.flaw === "mismatch") return mismatch();
  if (found.flaw === "count")
    return t("That is {n, plural, one {# word} other {# words}}. There should be 12 or 18.", {
      n: found.count,
    });
  return t("Word {place}, “{word}”, is not a recovery word. Check its spelling.", {
    place: found.place,
    word: found.word,
  });
}

export function EnterWords({ onClose }: { onClose(): void }): JSX.Element {
  const [typed, setTyped] = useState("");
  const { busy, problem, fail, run } = useAttempt((code) =>
    code === "player/unknown" ? mismatch() : explainRefusal(code),
  );
  const submit = (): void => {
    const parsed = parseWords(typed);
    if ("flaw" in parsed) return fail(describeFlaw(parsed));
    void run(
      () => becomePerson(() => call("/player/find", parsed)),
      () => {
        onClose();
        welcomeBack();
      },
    );
  };
  const footer = (
    <Button variant="primary" busy={busy} onClick={submit}>
      {t("Bring me back")}
    </Button>
  );
  return (
    <Dialog title={t("Enter recovery words")} onClose={onClose} footer={footer}>
      <div class="person-step">
        <p>{t("Type your own words in order. What you have played on this device is kept too.")}</p>
        {/* Some browsers send what they spell-check to a server. */}
        <textarea
          class="input recovery-input"
          aria-label={t("Your recovery words")}
          autofocus
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          maxLength={1000}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        {problem}
      </div>
    </Dialog>
  );
}
