/** Events of which a part is for some seats only, such as the card that a player drew. */
import type { Seat } from "./game.ts";

interface Secret {
  seats: readonly Seat[];
  part: object;
}

/** Everyone is told `event`, and `seats` are told `part` with it. */
export const withSecret = <const Event extends object>(
  event: Event,
  seats: readonly Seat[],
  part: object,
): Event & { secret: Secret } => ({ ...event, secret: { seats, part } });

const hasSecret = (event: unknown): event is { secret: Secret } =>
  typeof event === "object" && event !== null && "secret" in event;

/** The events as one viewer may know them. A watcher is `null`; a finished game can show `"all"`. */
export const eventsFor = (events: readonly unknown[], viewer: Seat | null | "all"): unknown[] =>
  events.map((event) => {
    if (!hasSecret(event)) return event;
    const { secret, ...open } = event;
    const told = viewer === "all" || secret.seats.some((seat) => seat === viewer);
    return told ? { ...open, ...secret.part } : open;
  });

/** Gives the number of events of any one type, for a game's `tally`. */
export const counterOf =
  <Event extends { type: string }>(events: readonly Event[]) =>
  (type: Event["type"]): number =>
    events.filter((each) => each.type === type).length;
