import type { Moment } from "#web/table/play.ts";

/** Whether the viewer still has the choice before them that they had at `asked`. Others may have moved. */
export const isUndecided = (asked: Moment, now: Moment): boolean =>
  now.seat === asked.seat &&
  now.turn === asked.turn &&
  (now.moves === asked.moves || now.by !== asked.seat);
