/** Lower case, without the look-alikes 0, 1, i, l and o. Ten of them are almost 50 bits. */
export const ID_ALPHABET = "23456789abcdefghjkmnpqrstuvwxyz";
export const ID_LENGTH = 10;

const ID = new RegExp(`^[${ID_ALPHABET}]{${ID_LENGTH}}$`);

/** Finds a table's id in what someone typed or pasted: a code in any form, or a whole link. */
export function parseTableId(input: string): string | null {
  const text = input.normalize("NFKC").toLowerCase().replaceAll("%20", " ");
  const code = /\/t\/([\w-]+)/.exec(text)?.[1] ?? text;
  const id = code.replace(/[\s\p{Pd}\p{Cf}]/gu, "");
  return ID.test(id) ? id : null;
}

/** The server and the table that a link points to. */
export function parseTableLink(input: string): { origin: string; id: string } | null {
  const [, scheme, host = "", path = ""] =
    /(?:(https?):\/\/)?([^\s/]+)(\/t\/\S*)/i.exec(input) ?? [];
  const id = parseTableId(path);
  // Without a scheme, a bare address or a port means a home server, and a domain means TLS.
  const guess = /^localhost$|:\d+$|^[\d.]+$/i.test(host) ? "http" : "https";
  return id ? { origin: `${scheme ?? guess}://${host}`.toLowerCase(), id } : null;
}

/** An id as it is read out: `K7M2P-QX9RD`. */
export const makeTableCode = (id: string): string =>
  `${id.slice(0, ID_LENGTH / 2)}-${id.slice(ID_LENGTH / 2)}`.toUpperCase();
