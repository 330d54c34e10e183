import type { JSX } from "preact";
import { ROTATIONS, type Rotation } from "#shared/protocol/fields.ts";
import { t } from "#shared/text/message.ts";
import type { ConnectedTable } from "#web/connection/connection.ts";
import { order } from "#web/connection/order.ts";
import { Choice } from "#web/ui/Choice.tsx";
import { useDraft } from "#web/ui/draft.ts";

export const rotationWords = (): Record<Rotation, { label: string; help: string }> => ({
  turns: { label: t("Take turns"), help: t("Whoever has waited longest plays the next game.") },
  winner: {
    label: t("Winner stays"),
    help: t("The winners keep their seats, and the others take turns."),
  },
  host: { label: t("Host picks"), help: t("Players keep their seats until the host swaps them.") },
});

export function RotationChoice(props: ConnectedTable): JSX.Element {
  const { connection, table } = props;
  const words = rotationWords();
  const [chosen, choose] = useDraft(table.settings.rotation, (rotation) =>
    order(connection, { type: "configure", rotation }),
  );
  return (
    <Choice
      label={t("Who plays next")}
      help={words[chosen].help}
      value={chosen}
      choices={ROTATIONS.map((value) => ({ value, label: words[value].label }))}
      disabled={!table.you.host}
      onChange={choose}
    />
  );
}
