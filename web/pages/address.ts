import { makeTablePath, parseTableAddress } from "#shared/protocol/table-id.ts";

/** An address of this site, without what the sentence round its link left on it. */
export function tidyAddress({
  pathname,
  search,
  hash,
}: Pick<URL, "pathname" | "search" | "hash">): string {
  const whole = pathname + search + hash;
  if (/^\/t\//i.test(pathname)) {
    const table = parseTableAddress(whole);
    return table ? makeTablePath(table) : whole;
  }
  const [path = "/"] = /^(?:\/[\w-]+)+/.exec(pathname) ?? [];
  return path + search + hash;
}
