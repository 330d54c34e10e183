/** Alerts at an online table: telling it who is looking, and offering them when they would help. */
import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "#shared/text/message.ts";
import type { Connection } from "#web/connection/connection.ts";
import { noteWaiting } from "#web/device/badge.ts";
import { tabKeys } from "#web/device/visits.ts";
import { explainRefusal } from "#web/text.ts";
import { Banner } from "#web/ui/Banner.tsx";
import { Button } from "#web/ui/Button.tsx";
import { Dialog } from "#web/ui/Dialog.tsx";
import { pageHidden } from "#web/ui/sight.ts";
import { toast } from "#web/ui/toast.tsx";
import { declineAlerts, mayOfferAlerts, obstacle, renewAlerts, turnAlertsOn } from "./push.ts";

async function dismissAlert(table: string): Promise<void> {
  const registration = await navigator.serviceWorker?.getRegistration();
  for (const shown of (await registration?.getNotifications?.({ tag: table })) ?? []) shown.close();
}

function Offer(): JSX.Element | null {
  const [asked, setAsked] = useState(false);
  const [why, setWhy] = useState<string | null>(null);
  const accept = async (): Promise<void> => {
    setAsked(true);
    if (obstacle()) return setWhy(obstacle());
    const answer = await turnAlertsOn();
    if (answer.ok) toast(t("Alerts are on. You can turn them off on your own page."));
    else setWhy(obstacle() ?? explainRefusal(answer.error.code));
  };
  if (why)
    return (
      <Dialog title={t("Alerts on this device")} onClose={declineAlerts}>
        <p>{why}</p>
      </Dialog>
    );
  if (asked) return null;
  return (
    <Banner kind="chat" message={t("Get an alert on your turn?")}>
      <Button variant="quiet" onClick={declineAlerts}>
        {t("No thanks")}
      </Button>
      <Button variant="primary" onClick={accept}>
        {t("Alert me")}
      </Button>
    </Banner>
  );
}

export function TableAlerts({
  connection,
  id,
}: {
  connection: Connection;
  id: string;
}): JSX.Element | null {
  /** Their turn has come while they were looking elsewhere. */
  const missed = useSignal(false);
  const due = useComputed(() => {
    const { seat = null, waitingOn = [] } = connection.state.value ?? {};
    return seat !== null && waitingOn.includes(seat);
  });
  // A tab with a key of its own is a guest on this device.
  const guest = Boolean(tabKeys.value[id]);

  useEffect(() => void renewAlerts().catch(() => {}), []);
  // Each new socket is taken to be in sight.
  useSignalEffect(() => {
    if (connection.link.value !== "open" || !pageHidden.value) return;
    connection.look(false);
    return () => void (pageHidden.peek() || connection.look(true));
  });
  useSignalEffect(() => {
    if (!guest) void noteWaiting(id, due.value);
  });
  useSignalEffect(() => {
    if (!pageHidden.value) dismissAlert(id).catch(() => {});
    else if (due.value) missed.value = true;
  });

  const table = connection.table.value;
  const useful = table?.settings.clock === "day" || missed.value;
  return useful && !guest && table?.you.member && mayOfferAlerts() ? <Offer /> : null;
}
