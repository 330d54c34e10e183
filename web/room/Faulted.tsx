/** Stands in for a game whose own code has failed, and so needs none of that game's. */
import "./Room.css";
import "./StartBar.css";
import type { JSX } from "preact";
import type { GameResult } from "#shared/protocol/frames.ts";
import type { ConnectedTable } from "#web/connection/connection.ts";
import { order } from "#web/connection/order.ts";
import { Page } from "#web/frame/Page.tsx";
import { RoomTools } from "#web/people/RoomTools.tsx";
import { text } from "#web/text.ts";
import { Button } from "#web/ui/Button.tsx";

interface Props extends ConnectedTable {
  result: GameResult;
}

export function Faulted({ connection, table, result }: Props): JSX.Element {
  const words = text.table.ending;
  const toRoom = (): void => void order(connection, { type: "chooseGame", game: table.game });
  return (
    <Page title={words.faulted}>
      <div class="room">
        <div class="room-title">
          <h1>{words.faulted}</h1>
          <p role="alert">
            {result.ending === "faulted" ? text.errors["table/faulted"] : words.unshown}
          </p>
          <div class="room-tools">
            <RoomTools connection={connection} table={table} />
          </div>
        </div>
        <div class="start-bar">
          {table.you.host ? (
            <Button variant="primary" onClick={toRoom}>
              {words.toRoom}
            </Button>
          ) : (
            <p role="status">{words.hostGoesOn}</p>
          )}
        </div>
      </div>
    </Page>
  );
}
