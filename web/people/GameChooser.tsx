import "./People.css";
import type { JSX } from "preact";
import { t } from "#shared/text/message.ts";
import type { Connection } from "#web/connection/connection.ts";
import { order } from "#web/connection/order.ts";
import { games } from "#web/games/index.ts";
import { text } from "#web/text.ts";
import { Cover } from "#web/ui/Cover.tsx";
import { Dialog } from "#web/ui/Dialog.tsx";

/** How many members are here and want to play. */
function countPlayers({ table }: Connection): number {
  const { seats = [], bench = [] } = table.value ?? {};
  const seated = seats.filter((player) => player?.bot === null && player.present);
  return seated.length + bench.filter(({ present, sittingOut }) => present && !sittingOut).length;
}

function Fit({ people, most }: { people: number; most: number }): JSX.Element | null {
  const n = people - most;
  if (people < 2) return null;
  return (
    <small data-fits={n <= 0}>
      {n > 0 ? t("{n, plural, one {# sits out} other {# sit out}}", { n }) : t("Fits everyone")}
    </small>
  );
}

/** Takes everyone back to the waiting room, at the same link. */
export const GameChooser = ({
  connection,
  onChosen,
  legend = text.people.people.anotherGame,
}: {
  connection: Connection;
  onChosen?(): void;
  legend?: string;
}): JSX.Element => (
  <fieldset class="game-chooser">
    <legend>{legend}</legend>
    {Object.entries(games).map(([game, { cover, blurb, seating }]) => (
      <button
        key={game}
        type="button"
        onClick={() => order(connection, { type: "chooseGame", game }).then(onChosen)}
      >
        <Cover src={cover} />
        {blurb().name}
        <Fit people={countPlayers(connection)} most={seating.max} />
      </button>
    ))}
  </fieldset>
);

export const GameChooserDialog = (props: {
  connection: Connection;
  onClose(): void;
}): JSX.Element => (
  <Dialog title={t("Change the game")} onClose={props.onClose}>
    <GameChooser
      connection={props.connection}
      onChosen={props.onClose}
      legend={t("Everyone stays at this table.")}
    />
  </Dialog>
);
