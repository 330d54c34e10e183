import type { Text } from "../index.ts";
import { cards } from "./cards.ts";
import { company } from "./company.ts";
import { errors, flaws } from "./errors.ts";
import { records } from "./records.ts";
import { site } from "./site.ts";
import { players, table, ui } from "./table.ts";

export default { cards, company, errors, flaws, players, records, site, table, ui } satisfies Text;
