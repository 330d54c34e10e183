import { useLayoutEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { Connection } from "../connection/connection.ts";
import { text } from "../text.ts";
import { toast } from "../ui/toast.tsx";
import { order } from "./order.ts";

async function takeSeat(connection: Connection): Promise<void> {
  const state = connection.state.peek();
  if (state?.seat !== null || connection.local) return;
  if (state.phase === "waiting") await order(connection, { type: "sit" });
  else toast(text.site.room.underWay);
}

/** A link seats whoever opens it, once, unless it says `?watch`. True when that is settled. */
export function useArrival(connection: Connection): boolean {
  const watching = "watch" in useLocation().query;
  const [arrived, setArrived] = useState(false);
  const greeted = connection.link.value !== "connecting";
  useLayoutEffect(() => {
    if (!greeted) return;
    if (watching) setArrived(true);
    else void takeSeat(connection).then(() => setArrived(true));
  }, [greeted]);
  return arrived;
}
