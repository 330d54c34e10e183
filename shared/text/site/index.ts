import { ERRORS } from "#shared/protocol/errors.ts";
import { byCode } from "../message.ts";
import { cards } from "./cards.ts";
import { people } from "./people.ts";
import { players } from "./players.ts";
import { records } from "./records.ts";
import { site } from "./site.ts";
import { table } from "./table.ts";
import { ui } from "./ui.ts";

const errors = byCode(ERRORS);

export default { cards, people, errors, players, records, site, table, ui };
