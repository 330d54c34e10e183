import * as v from "valibot";
import { TRAVELLER_IDS } from "#shared/games/last-light/content/index.ts";
import { stored } from "#web/device/storage.ts";
import { magnification } from "#web/stage/least.ts";

export const CONFIRMATIONS = ["always", "risky", "never"] as const;

export const confirmation = stored("last-light.confirmation", v.picklist(CONFIRMATIONS), "risky");
export const lastTraveller = stored("last-light.traveller", v.picklist(TRAVELLER_IDS), "wayfarer");
export const musicVolume = stored(
  "last-light.music",
  v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
  0.3,
);

/** How much larger than the usual 16 pixels the reader's text is, in the scene's pixels. */
export const typeScale = (): number =>
  Math.max(
    1,
    Number.parseFloat(getComputedStyle(document.documentElement).fontSize) /
      16 /
      magnification.value,
  );
