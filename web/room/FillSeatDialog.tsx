import "./FillSeatDialog.css";
import sitIcon from "lucide-static/icons/armchair.svg?raw";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { BOT_LEVELS } from "#shared/games/game.ts";
import { seeded } from "#shared/random/random.ts";
import { makeUpName } from "#shared/text/made-up-name.ts";
import type { Connection } from "#web/connection/connection.ts";
import type { LocalConnection } from "#web/connection/local.ts";
import { order, reportRefusal } from "#web/connection/order.ts";
import { text } from "#web/text.ts";
import { Avatar } from "#web/ui/Avatar.tsx";
import { Button } from "#web/ui/Button.tsx";
import { Dialog } from "#web/ui/Dialog.tsx";
import { NameForm } from "./NameForm.tsx";
import { type SeatProps, seatLabel } from "./Seat.tsx";

/** By the flag and not the class, which would bring the local table into an online page. */
const isLocal = (connection: Connection): connection is LocalConnection => connection.local;

/** What the host can do with a free seat. */
export function FillSeatDialog(props: SeatProps & { onClose(): void }): JSX.Element {
  const { connection, table, game, seat, onClose } = props;
  const words = text.site.seats;
  const [suggested] = useState(() => makeUpName(seeded(Math.random() * 2 ** 32)));
  const addBot = (bot: string): void => {
    void order(connection, { type: "addBot", bot, seat });
    onClose();
  };
  const sit = (): void => {
    void order(connection, { type: "sit", seat });
    onClose();
  };
  const characters = Object.entries(game?.text.characters ?? {}).filter(
    ([bot]) => !table.seats.some((player) => player?.bot === bot),
  );
  return (
    <Dialog
      title={seatLabel(props)}
      variant="drawer"
      class="fill-seat"
      onClose={onClose}
      footer={
        <Button icon={sitIcon} onClick={sit}>
          {words.moveHere}
        </Button>
      }
    >
      {isLocal(connection) && (
        <NameForm
          label={words.personName}
          initial={suggested}
          action={words.addPerson}
          onName={(name) => {
            void connection.addPerson(name, seat).then(reportRefusal);
            onClose();
          }}
        />
      )}
      <h3>{words.levels}</h3>
      <div class="fill-levels">
        {BOT_LEVELS.map((level) => (
          <Button key={level} onClick={() => addBot(level)}>
            {text.players.levels[level]}
          </Button>
        ))}
      </div>
      {characters.length > 0 && <h3>{words.characters}</h3>}
      {characters.map(([bot, { name, style }]) => (
        <button key={bot} type="button" class="fill-character" onClick={() => addBot(bot)}>
          <Avatar seat={seat} name={name} bot portrait={game?.setup.portraits?.[bot]} size={44} />
          <strong>{name}</strong>
          <span class="dim">{style}</span>
        </button>
      ))}
    </Dialog>
  );
}
