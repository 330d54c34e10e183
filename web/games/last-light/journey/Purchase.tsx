import type { JSX } from "preact";
import { buy, sparksOf, type Unlock } from "#shared/games/last-light/progress.ts";
import { t } from "#shared/text/message.ts";
import { Button } from "#web/ui/Button.tsx";
import { Dialog } from "#web/ui/Dialog.tsx";
import { progress } from "../progress.ts";

/** Why something cannot be bought yet, if it cannot. */
export function shortfall(cost: number): string | null {
  const lacking = cost - sparksOf(progress.value);
  return lacking > 0
    ? t(
        "You need {lacking, plural, one {# more spark} other {# more sparks}}. Every run earns some.",
        { lacking },
      )
    : null;
}

interface PurchaseProps {
  unlock: Unlock;
  name: string;
  line: string;
  onBought?(): void;
  onClose(): void;
}

/** Sparks cannot be had back, so spending them is asked about. */
export function Purchase({
  unlock: { id, cost },
  name,
  line,
  onBought,
  onClose,
}: PurchaseProps): JSX.Element {
  const spend = (): void => {
    progress.value = buy(progress.value, id);
    onBought?.();
    onClose();
  };
  const footer = (
    <>
      <Button onClick={onClose}>{t("Not now")}</Button>
      <Button variant="primary" onClick={spend}>
        {t("Spend {cost, plural, one {# spark} other {# sparks}}", { cost })}
      </Button>
    </>
  );
  return (
    <Dialog title={t("Unlock {name}?", { name })} footer={footer} onClose={onClose}>
      <p>{line}</p>
      <p class="dim">
        {t("You will have {left, plural, one {# spark} other {# sparks}} left.", {
          left: sparksOf(progress.value) - cost,
        })}
      </p>
    </Dialog>
  );
}
