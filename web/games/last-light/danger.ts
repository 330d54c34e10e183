/** How a run is going, as shares from 0 to 1 for the landscape and the music to follow. */
import { isBeacon } from "#shared/games/last-light/content/index.ts";
import { crowdOf, lengthOf, seatOf } from "#shared/games/last-light/counts.ts";
import type { View } from "#shared/games/last-light/types.ts";
import { clamp } from "#shared/numbers.ts";

export const darknessOf = (view: View): number =>
  clamp(1 - view.light / lengthOf(view).light, 0, 1);

/** How near the Beacon looks from the road that ends an act. */
export const nearnessOf = (view: View): number => view.act / (lengthOf(view).acts + 1);

export const beaconOf = ({ ending }: View): "blazing" | "out" | undefined =>
  ending ? (ending === "won" ? "blazing" : "out") : undefined;

export const woundsOf = ({ health, maxHealth }: View): number =>
  clamp(1 - health / maxHealth, 0, 1);

export const isAtBeacon = ({ row }: View): boolean => row.some(({ kind }) => isBeacon(kind));

export const dangerOf = (view: View): number =>
  clamp(
    Math.max(
      woundsOf(view),
      2.5 * darknessOf(view) - 1.5,
      (crowdOf(view, seatOf(view)) - 2) / 4,
      isAtBeacon(view) ? 0.7 : 0,
    ),
    0,
    1,
  );
