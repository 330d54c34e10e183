import "./People.css";
import type { JSX } from "preact";
import type { Connection } from "#web/connection/connection.ts";
import { order } from "#web/connection/order.ts";
import { games } from "#web/games/index.ts";
import { text } from "#web/text.ts";

/** Takes everyone back to the waiting room, at the same link. */
export const GameChooser = ({
  connection,
  onChosen,
}: {
  connection: Connection;
  onChosen?(): void;
}): JSX.Element => (
  <fieldset class="game-chooser">
    <legend>{text.people.people.anotherGame}</legend>
    {Object.entries(games).map(([game, { cover, blurb }]) => (
      <button
        key={game}
        type="button"
        onClick={() => order(connection, { type: "chooseGame", game }).then(onChosen)}
      >
        <img src={cover} alt="" />
        {blurb().name}
      </button>
    ))}
  </fieldset>
);
