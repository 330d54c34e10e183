import type { Answer } from "#shared/protocol/client.ts";
import type { Order } from "#shared/protocol/commands.ts";
import { explainRefusal } from "#web/text.ts";
import { toast } from "#web/ui/toast.tsx";
import type { Connection } from "./connection.ts";

export function reportRefusal(answer: Answer): void {
  if (!answer.ok) toast(explainRefusal(answer.error.code));
}

/** Sends a command, and tells the player if it is refused. */
export const order = (connection: Pick<Connection, "send">, command: Order): Promise<void> =>
  connection.send(command).then(reportRefusal);
