/** The host swaps two people by touching one and then the other. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Seat } from "#shared/games/game.ts";
import type { Order } from "#shared/protocol/commands.ts";
import type { TableFrame } from "#shared/protocol/frames.ts";
import { t } from "#shared/text/message.ts";
import type { Connection } from "#web/connection/connection.ts";
import { order } from "#web/connection/order.ts";
import { teamsOf } from "#web/people/members.ts";

/** A seat by its index, or someone on the bench by their id. */
export type SeatOrMember = Seat | string;

export interface Swapping {
  /** The place that was touched first. */
  held: SeatOrMember | null;
  touch(place: SeatOrMember): void;
}

function swapOrder(a: SeatOrMember, b: SeatOrMember): Order | null {
  if (typeof a === "number") {
    return typeof b === "number" ? { type: "moveSeat", from: a, to: b } : swapOrder(b, a);
  }
  return typeof b === "number" ? { type: "place", member: a, seat: b } : null;
}

/** Null where it does not matter who sits where, and for anyone but the host. */
export function useSwapping(connection: Connection, table: TableFrame): Swapping | null {
  const { seats, bench, you } = table;
  const [touched, hold] = useState<SeatOrMember | null>(null);
  if (!you.host || (bench.length === 0 && teamsOf(table).length === 0)) return null;
  const there =
    typeof touched === "number" ? seats[touched] : bench.find((each) => each.member === touched);
  const held = there ? touched : null;
  const touch = (place: SeatOrMember): void => {
    const swap = held !== null && held !== place && swapOrder(held, place);
    if (swap) void order(connection, swap);
    hold(swap || held === place ? null : place);
  };
  return { held, touch };
}

/** Lies over a person, in a seat or on the bench. */
export function SwapButton(props: {
  swapping: Swapping;
  place: SeatOrMember;
  name: string;
}): JSX.Element {
  const { swapping, place, name } = props;
  return (
    <button
      type="button"
      class="swap"
      aria-label={t("Swap {name}", { name })}
      aria-pressed={swapping.held === place}
      onClick={() => swapping.touch(place)}
    />
  );
}
