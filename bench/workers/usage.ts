export const noUsage = () => ({
  rowsRead: 0,
  rowsWritten: 0,
  alarmsSet: 0,
  /** Times that a table was brought into memory. */
  wakes: 0,
  /** Requests, socket messages and alarms that reached a table's code. */
  events: 0,
  /** Storage calls whose rows the meter cannot count. */
  unmetered: 0,
});

export type Usage = ReturnType<typeof noUsage>;
