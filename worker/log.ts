/**
 * Logs a fault as one structured line. It holds the kind of fault and where it arose, but not its
 * message, which could quote a key, a link or a hidden card.
 */
export function logFault(event: string, fault: unknown, facts: Record<string, unknown> = {}): void {
  const error = fault instanceof Error ? fault : new Error();
  const stack = error.stack?.split("\n").filter((line) => /^\s+at /.test(line));
  console.error(JSON.stringify({ level: "error", event, ...facts, fault: error.name, stack }));
}
