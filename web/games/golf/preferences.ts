import * as v from "valibot";
import { stored } from "#web/device/storage.ts";

/** Whether paired columns stay marked on the table. */
export const pairMarks = stored("golf.pairMarks", v.boolean(), true);
