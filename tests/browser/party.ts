/** People at a table who have a socket and no page, or a socket beside their page that plays their moves. */
import { games } from "#shared/games/index.ts";
import { TableClient } from "#shared/protocol/client.ts";
import { LiveSocket } from "#shared/protocol/socket.ts";
import { seeded } from "#shared/random/random.ts";
import { closeLater } from "./harness/cleanup.ts";

export const keyOf = (name) => Buffer.from(name).toString("hex").padEnd(22, "k").slice(0, 64);

/** It makes moves only while `party.playing`, and `party.resume()` sets that. */
export function makeParty(link, level = "easy") {
  const { origin, pathname } = new URL(link);
  const address = `${origin.replace("http", "ws")}/api/tables/${pathname.split("/")[2]}/socket`;
  const random = seeded(1);
  const guests = new Set();
  const party = {
    playing: false,
    resume() {
      party.playing = true;
      for (const guest of guests) guest.play();
    },
    async add(name, key = keyOf(name)) {
      let moving = false;
      const guest = {
        send: (order) => client.send(order),
        tell: (frame) => client.tell(frame),
        async play() {
          const { state, table } = guest;
          if (moving || !party.playing || !state?.waitingOn.includes(state.seat)) return;
          const game = games[table.game];
          const move = game.bots[level](state.view, random);
          moving = true;
          const answer = await client.send({ type: "move", move, turn: state.turn });
          moving = false;
          if (answer.ok || guest.state !== state) guest.play();
        },
        close() {
          guests.delete(guest);
          socket.close();
        },
      };
      const client = new TableClient({
        key,
        client: "party",
        name: () => name,
        entropy: () => "00",
        transmit: (text) => socket.send(text),
        deliver(frame) {
          guest[frame.type] = frame;
          if (frame.type === "state") guest.play();
        },
      });
      const events = {
        opened: () => client.opened(),
        received: (text) => client.receive(text),
        closed: () => client.closed(),
      };
      const socket = new LiveSocket(address, events, Date.now);
      closeLater(guest.close);
      guests.add(guest);
      await guest.send({ type: "join" });
      return guest;
    },
  };
  return party;
}
