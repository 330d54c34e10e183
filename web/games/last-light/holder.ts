import { type Play, sharesDevice } from "#web/table/play.ts";
import type { LastLight } from "./types.ts";

/** The name of whoever's hand is showing, where "you" would name nobody: a shared device, or a watcher's. */
export const holderOf = (play: Play<LastLight>, seat: number | null): string | undefined =>
  seat === null || sharesDevice(play) ? play.names.value[seat ?? 0] : undefined;

/** A dialog's title, which says who is being asked. */
export function addressed(play: Play<LastLight>, question: string): string {
  const holder = holderOf(play, play.latest.value.seat);
  return holder ? play.text.panels.whose(holder, question) : question;
}
