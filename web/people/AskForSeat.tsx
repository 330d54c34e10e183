/** How someone who is watching a game gets into it, or into the next. */
import "./People.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Order } from "#shared/protocol/commands.ts";
import { t } from "#shared/text/message.ts";
import type { ConnectedTable } from "#web/connection/connection.ts";
import { order } from "#web/connection/order.ts";
import { text } from "#web/text.ts";
import { Button } from "#web/ui/Button.tsx";
import { Dialog } from "#web/ui/Dialog.tsx";
import { hasConceded } from "./concession.ts";
import { ownBenchPlace } from "./members.ts";
import { useNames } from "./names.ts";

export function AskForSeat(props: ConnectedTable): JSX.Element | null {
  const { connection, table } = props;
  const { you, settings } = table;
  const names = useNames(table);
  const [open, setOpen] = useState(false);
  const own = ownBenchPlace(table);
  const takeOvers = table.seats.flatMap((player, seat): [string, Order][] => {
    if (!player || (player.bot === null && player.present) || hasConceded(table, seat)) return [];
    const name = names[seat] ?? "";
    return [[t("Take over from {name}", { name }), { type: "claim", seat }]];
  });
  const inLine = own !== undefined && !own.sittingOut;
  const ways: [string, Order][] = inLine
    ? takeOvers
    : [...takeOvers, [text.people.next.join, { type: "join" }]];
  if (ways.length === 0 || you.claiming !== null || (settings.locked && !own && !you.host))
    return null;

  const ask = (command: Order) => (): void => {
    void order(connection, command);
    setOpen(false);
  };
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t("Ask for a seat")}</Button>
      {open && (
        <Dialog title={t("Ask for a seat")} onClose={() => setOpen(false)}>
          <p class="dim">
            {takeOvers.length > 0
              ? t("If the host agrees, you can take over from a bot or from someone who is away.")
              : t("Every seat is in use. You can wait on the bench for your turn.")}
          </p>
          <div class="people-ways">
            {ways.map(([label, command]) => (
              <Button key={label} onClick={ask(command)}>
                {label}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
