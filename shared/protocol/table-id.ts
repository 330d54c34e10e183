/** A table's id, and the codes and links that carry it, as people type them and as sentences leave them. */

/** Lower case, without the look-alikes 0, 1, i, l and o. Ten of them are almost 50 bits. */
export const ID_ALPHABET = "23456789abcdefghjkmnpqrstuvwxyz";
export const ID_LENGTH = 10;

/** The length of the token in a private seat link that the page makes. */
export const TOKEN_LENGTH = 24;

/** Everything that a link says after its host. */
export interface TableAddress {
  id: string;
  /** The number of the game to replay, and the move at which to open it. */
  replay?: string;
  move?: string;
  /** As it was typed. Empty asks for any seat. */
  seat?: string;
  watch: boolean;
  /** What a private link moves a seat with. */
  token?: string;
}

const SIGN = `[${ID_ALPHABET}]`;
/** A space or a dash. A Japanese keyboard types a long-vowel mark for one. */
const GAP = "[\\s\\p{Pd}−ー]";
const HALF = `(${SIGN}{${ID_LENGTH / 2}})`;
const SPELLED = `((?:${SIGN}${GAP}{0,3}){${ID_LENGTH - 1}}${SIGN})(?![a-z\\d])`;

const ALONE = new RegExp(`^${SIGN}{${ID_LENGTH}}$`, "i");
const IN_LINK = new RegExp(`/t/${SPELLED}(\\S*)`, "iu");
/** It only looks ahead, so that a five-letter word before a code does not use up its first half. */
const IN_SENTENCE = new RegExp(`(?:^|[^a-z\\d])(?=${HALF}(${GAP}{0,3})${HALF}(?![a-z\\d]))`, "giu");
/** A token may end in `-` or `_`, so only its length tells those from a sentence's own. */
const TOKEN = new RegExp(`#seat=([\\w-]{${TOKEN_LENGTH}}(?=--|[-_]+(?![\\w-]))|[\\w-]+)`, "i");

/** A run that is not UTF-8, as when a link was cut inside a letter, is left as it is. */
function unescaped(run: string): string {
  try {
    return decodeURIComponent(run);
  } catch {
    return run;
  }
}

/** Without percent escapes, invisible marks or wide letters. Symbols stay: `™` is not `TM`. */
const plain = (input: string): string =>
  input
    .replace(/(?:%[\da-f]{2})+/gi, unescaped)
    .replace(/\p{Cf}/gu, "")
    .replace(/[\p{L}\p{Nd}！-～]/gu, (sign) => sign.normalize("NFKC"));

const withoutGaps = (code: string): string => code.replace(new RegExp(GAP, "gu"), "").toLowerCase();

/** "Wednesdays" and "never again" are nearly ids too. A code has digits, capitals or a dash. */
function likeness(first: string, gap: string, second: string): number {
  const code = first + second;
  const mixed = [first, second].filter((half) => /\d/.test(half) && /\D/.test(half)).length;
  const lettering = code === code.toLowerCase() ? 1 : code === code.toUpperCase() ? 4 : -1;
  return 4 * mixed + lettering + (gap.trim() ? 2 : gap ? 0 : 1);
}

function findCode(text: string): string | undefined {
  const alone = withoutGaps(text);
  if (ALONE.test(alone)) return alone;
  return Array.from(text.matchAll(IN_SENTENCE), ([, first = "", gap = "", second = ""]) => ({
    id: (first + second).toLowerCase(),
    score: likeness(first, gap, second),
  }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => a.score - b.score)
    .at(-1)?.id;
}

/** Each part is read for as long as it has its own form, which leaves behind whatever follows it. */
function findLink(text: string): { before: string; address: TableAddress } | null {
  const match = IN_LINK.exec(text);
  if (!match) return null;
  const [, code = "", rest = ""] = match;
  const part = (form: RegExp): string | undefined => form.exec(rest)?.[1];
  return {
    before: text.slice(0, match.index),
    address: {
      id: withoutGaps(code),
      replay: part(/^\/replay\/(\d+)/i),
      move: part(/[?&;]move=(\d+)/i),
      seat: part(/[?&;]seat=([a-z\d]*)/i),
      watch: /[?&;]watch(?![a-z])/i.test(rest),
      token: part(TOKEN),
    },
  };
}

/** Finds a table in what someone typed or pasted: a code or a link, alone or in a sentence. */
export function parseTableAddress(input: string): TableAddress | null {
  const text = plain(input);
  const link = findLink(text);
  if (link) return link.address;
  const id = findCode(text);
  return id ? { id, watch: false } : null;
}

export const parseTableId = (input: string): string | null => parseTableAddress(input)?.id ?? null;

const LONGEST_ORIGIN = 300;
const ORIGIN = /(https?):\/\/([^\s/]+)$|((?:\[[\da-f:]+\]|[a-z\d][a-z\d.-]*)(?::\d+)?)$/i;

/** The server that a link points to, and the address there. */
export function parseTableLink(input: string): (TableAddress & { origin: string }) | null {
  const link = findLink(plain(input));
  const [, scheme, named, bare] = ORIGIN.exec(link?.before.slice(-LONGEST_ORIGIN) ?? "") ?? [];
  const host = named ?? bare;
  if (!link || !host) return null;
  // Without a scheme, a bare address or a port means a home server, and a domain means TLS.
  const guess = /^localhost$|:\d+$|^[\d.]+$/i.test(host) ? "http" : "https";
  return { ...link.address, origin: `${scheme ?? guess}://${host}`.toLowerCase() };
}

export function makeTablePath({ id, replay, move, seat, watch, token }: TableAddress): string {
  const query = [move && `move=${move}`, seat !== undefined && `seat=${seat}`, watch && "watch"]
    .filter(Boolean)
    .join("&");
  return [
    `/t/${id}`,
    replay && `/replay/${replay}`,
    query && `?${query}`,
    token && `#seat=${token}`,
  ].join("");
}

/** An id as it is read out: `K7M2P-QX9RD`. */
export const makeTableCode = (id: string): string =>
  `${id.slice(0, ID_LENGTH / 2)}-${id.slice(ID_LENGTH / 2)}`.toUpperCase();
