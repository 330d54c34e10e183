/**
 * A page compares its own build with the server's, and names it in `hello`. One from 0.1.1 does
 * neither, but reloads into its seat when it hears `frame/protocol`.
 */
import { parseClientFrame } from "#shared/protocol/commands.ts";

/** Only the site's own pages get this far with an `Origin`. */
export const isFromPage = ({ headers }: Request): boolean =>
  headers.has("Origin") && headers.get("User-Agent")?.startsWith("Mozilla/") === true;

export function isHelloWithoutBuild(data: string | ArrayBuffer): boolean {
  const parsed = parseClientFrame(data);
  return parsed.ok && parsed.frame.type === "hello" && parsed.frame.build === undefined;
}
