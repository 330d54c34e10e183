import * as v from "valibot";
import { stored } from "#web/device/storage.ts";

export const CONFIRMATIONS = ["always", "risky", "never"] as const;

export const confirmation = stored("last-light.confirmation", v.picklist(CONFIRMATIONS), "risky");
export const musicVolume = stored(
  "last-light.music",
  v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
  0.3,
);
