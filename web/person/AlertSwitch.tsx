import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "#shared/text/message.ts";
import { reportRefusal } from "#web/connection/order.ts";
import { Toggle } from "#web/ui/Toggle.tsx";
import { alertsAreOn, obstacle, turnAlertsOff, turnAlertsOn } from "./push.ts";

export function AlertSwitch(): JSX.Element {
  const [asking, setAsking] = useState(false);
  const turnOn = async (): Promise<void> => {
    setAsking(true);
    reportRefusal(await turnAlertsOn());
    setAsking(false);
  };
  const why = obstacle();
  return (
    <Toggle
      label={t("Alerts on this device")}
      help={
        why ??
        t("For your turn, a game starting or a nudge, while you are not looking at the table.")
      }
      checked={asking || alertsAreOn()}
      disabled={asking || why !== null}
      onChange={(on) => (on ? turnOn() : turnAlertsOff())}
    />
  );
}
