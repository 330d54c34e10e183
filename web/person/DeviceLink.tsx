/** The two ends of "Add a device": showing a one-use link, and opening one. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { Name } from "#shared/protocol/fields.ts";
import { WAITS } from "#shared/protocol/limits.ts";
import { t } from "#shared/text/message.ts";
import { call } from "#web/connection/api.ts";
import { deviceKey, playerName } from "#web/identity.ts";
import { drawQrCode } from "#web/people/QrCode.tsx";
import { text } from "#web/text.ts";
import { Button } from "#web/ui/Button.tsx";
import { copyText } from "#web/ui/clipboard.ts";
import { Dialog } from "#web/ui/Dialog.tsx";
import { Spinner } from "#web/ui/Spinner.tsx";
import { toast } from "#web/ui/toast.tsx";
import { useAttempt } from "./Attempt.tsx";
import { becomePerson, syncNow } from "./sync.ts";

const SavedName = v.pipe(v.string(), v.parseJson(), v.object({ value: Name }));

function readName(saved: string | null): string | undefined {
  const parsed = v.safeParse(SavedName, saved);
  return parsed.success ? parsed.output.value : undefined;
}

export const welcomeBack = (): void =>
  toast(t("You are {name} on this device too.", { name: playerName() }));

export function AddDevice({ onClose }: { onClose(): void }): JSX.Element {
  const { busy, problem, run } = useAttempt();
  const [url, setUrl] = useState("");
  const make = (): Promise<void> =>
    run(async () => {
      const synced = await syncNow();
      if (!synced.ok) return synced;
      const made = await call<{ link: string }>("/player/link", { key: deviceKey() });
      // A browser sends no fragment to any server.
      if (made.ok) setUrl(`${location.origin}/you#${made.link}`);
      return made;
    });
  useEffect(() => {
    void make();
    // The other device may have brought things of its own by now.
    return () => void syncNow();
  }, []);
  const footer = url ? (
    <Button variant="primary" onClick={() => copyText(url)}>
      {text.site.invite.copy}
    </Button>
  ) : (
    !busy && <Button onClick={make}>{t("Try again")}</Button>
  );
  return (
    <Dialog title={t("Add a device")} onClose={onClose} footer={footer}>
      <div class="person-step">
        <p>
          {t(
            "Open this on your other device. It works once, within {minutes} minutes. Whoever opens it becomes you, so give it to nobody.",
            { minutes: WAITS.deviceLinkMinutes },
          )}
        </p>
        {busy && <Spinner />}
        {problem}
        {url && <img class="device-qr" src={drawQrCode(url)} alt={t("QR code of your link")} />}
        {url && (
          <input
            class="input"
            aria-label={t("Link for your other device")}
            value={url}
            readOnly
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        )}
      </div>
    </Dialog>
  );
}

/** It asks first: a link that a stranger sent would give them this device's seats. */
export function OpenLink({ link, onClose }: { link: string; onClose(): void }): JSX.Element {
  const { busy, problem, run } = useAttempt();
  const [name, setName] = useState<string | null>(null);
  useEffect(() => {
    void run(async () => {
      const whose = await call<{ name: string | null }>("/player/redeem", { link, look: true });
      if (whose.ok) setName(readName(whose.name) ?? playerName());
      return whose;
    });
  }, [link]);
  const join = (): Promise<void> =>
    run(
      () => becomePerson(() => call("/player/redeem", { link })),
      () => {
        onClose();
        welcomeBack();
      },
    );
  const footer = name !== null && (
    <>
      <Button variant="quiet" onClick={onClose}>
        {t("Not me")}
      </Button>
      <Button variant="primary" busy={busy} onClick={join}>
        {t("Yes, add this device")}
      </Button>
    </>
  );
  return (
    <Dialog
      title={name === null ? t("Add a device") : t("Are you {name}?", { name })}
      onClose={onClose}
      footer={footer}
    >
      <div class="person-step">
        {name === null ? (
          busy && <Spinner />
        ) : (
          <p>
            {t(
              "Both devices will be one person, with the tables, results and unlocks of both. Say yes only if you made this link yourself.",
            )}
          </p>
        )}
        {problem}
      </div>
    </Dialog>
  );
}
