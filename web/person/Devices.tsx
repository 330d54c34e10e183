/** Being yourself on another device, and being forgotten. */
import "./Devices.css";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { DEVICE_LINK } from "#shared/protocol/player.ts";
import { t } from "#shared/text/message.ts";
import { reportRefusal } from "#web/connection/order.ts";
import { Button } from "#web/ui/Button.tsx";
import { AlertSwitch } from "./AlertSwitch.tsx";
import { ConfirmAttempt } from "./Attempt.tsx";
import { AddDevice, OpenLink } from "./DeviceLink.tsx";
import { turnAlertsOff } from "./push.ts";
import { EnterWords, ShowWords } from "./RecoveryWords.tsx";
import { forgetMe, isForgotten, isRevoked, rememberMe } from "./sync.ts";

function ForgetMe({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <ConfirmAttempt
      title={t("Forget me")}
      no={t("Keep me")}
      yes={t("Delete it all")}
      work={forgetMe}
      onDone={turnAlertsOff}
      onClose={onClose}
    >
      <p>
        {t(
          "The server deletes your name, results and unlocks. You leave your tables, giving up any game in play, and go from their standings and chat. That cannot be undone.",
        )}
      </p>
      <p class="dim">{t("Each of your devices keeps its own statistics and unlocks.")}</p>
    </ConfirmAttempt>
  );
}

const DIALOGS = { add: AddDevice, show: ShowWords, enter: EnterWords, forget: ForgetMe };

const linkInAddress = (): string | undefined => DEVICE_LINK.exec(location.hash)?.[0];

function describeSync(): string {
  if (isRevoked())
    return t(
      "New recovery words were made on another device. Enter them, or add this device from there.",
    );
  return isForgotten()
    ? t("The server has forgotten you. What is on this page is now only on this device.")
    : t("Your name, tables, results and unlocks can follow you. There is no account.");
}

export function Devices(): JSX.Element {
  const [open, setOpen] = useState<keyof typeof DIALOGS | null>(null);
  const [link, setLink] = useState(linkInAddress);
  useEffect(() => {
    const read = (): void => setLink(linkInAddress());
    addEventListener("hashchange", read);
    return () => removeEventListener("hashchange", read);
  }, []);
  const section = useRef<HTMLElement>(null);
  // It is drawn too late for the browser to find it.
  useEffect(() => void (location.hash === "#devices" && section.current?.scrollIntoView()), []);
  const dropLink = (): void => {
    history.replaceState(null, "", location.pathname);
    setLink(undefined);
  };
  const Open = open && DIALOGS[open];
  const forgotten = isForgotten();
  return (
    <section
      ref={section}
      id="devices"
      class="panel after-game"
      aria-label={t("You on any device")}
    >
      <h2>{t("You on any device")}</h2>
      <p class="dim">{describeSync()}</p>
      <div class="record-buttons">
        {forgotten ? (
          <Button onClick={() => rememberMe().then(reportRefusal)}>{t("Remember me again")}</Button>
        ) : (
          <>
            <Button onClick={() => setOpen("add")}>{t("Add a device")}</Button>
            <Button onClick={() => setOpen("show")}>{t("Recovery words")}</Button>
          </>
        )}
        <Button onClick={() => setOpen("enter")}>{t("Enter recovery words")}</Button>
        {!forgotten && (
          <Button variant="quiet" onClick={() => setOpen("forget")}>
            {t("Forget me")}
          </Button>
        )}
      </div>
      {!forgotten && <AlertSwitch />}
      {Open && <Open onClose={() => setOpen(null)} />}
      {link && <OpenLink link={link} onClose={dropLink} />}
    </section>
  );
}
