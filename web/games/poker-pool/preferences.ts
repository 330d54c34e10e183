import * as v from "valibot";
import { stored } from "#web/device/storage.ts";

export const tutorialDone = stored("poker-pool.tutorialDone", v.boolean(), false);

/** How often the player has done each thing that has a hint. */
export const practice = stored("poker-pool.practice", v.record(v.string(), v.number()), {});
