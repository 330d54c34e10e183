/** Which commands have been stored, so that one sent twice applies once. */
import { type Sender, seatOf, type Table } from "./table.ts";

const TABS_PER_PERSON = 8;
/** More than every seat's tabs together, so that watchers can never push a player's out. */
const KEPT = 96;

const labelOf = ({ person, client }: Sender): string => `${person}/${client}`;
const personIn = (label: string): string => label.slice(0, label.indexOf("/"));

export const isStored = (table: Table, sender: Sender, n: number): boolean =>
  n <= (table.receipts[labelOf(sender)] ?? -1);

/** The receipt to forget in making room for a tab that is new here. */
function spareReceipt({ room, receipts }: Table, sender: Sender): string | undefined {
  const labels = Object.keys(receipts);
  const own = labels.filter((label) => personIn(label) === sender.person);
  if (own.length >= TABS_PER_PERSON) return own[0];
  if (labels.length < KEPT) return undefined;
  return labels.find((label) => seatOf(room, personIn(label)) === null);
}

export function withReceipt(table: Table, sender: Sender, n: number): Table {
  const label = labelOf(sender);
  const dropped = label in table.receipts ? label : spareReceipt(table, sender);
  // Every move comes here, and a loop is several times quicker than a rest and a spread.
  const receipts: Table["receipts"] = {};
  for (const each in table.receipts)
    if (each !== dropped) receipts[each] = table.receipts[each] ?? 0;
  receipts[label] = n;
  return { ...table, receipts };
}
