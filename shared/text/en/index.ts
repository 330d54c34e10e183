import { ERRORS, type ErrorCode } from "../../protocol/errors.ts";
import { cards } from "./cards.ts";
import { company } from "./company.ts";
import { flaws } from "./flaws.ts";
import { players } from "./players.ts";
import { records } from "./records.ts";
import { site } from "./site.ts";
import { table } from "./table.ts";
import { ui } from "./ui.ts";

const errors: Record<ErrorCode, string> = ERRORS;

export default { cards, company, errors, flaws, players, records, site, table, ui };
