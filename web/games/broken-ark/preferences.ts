import * as v from "valibot";
import { stored } from "../../device/storage.ts";

/** Whether a card is played for you when it is the only one that you may play. */
export const playsOnlyCard = stored("broken-ark.playsOnlyCard", v.boolean(), false);
