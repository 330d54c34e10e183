type Close = () => Promise<unknown>;

const open: Close[] = [];

/** What is `shared` between tests stays until the very end. */
const shared: Close[] = [];

export const closeLater = (close: Close): number => open.push(close);
export const closeLast = (close: Close): number => shared.push(close);

async function closeEach(closers: Close[]): Promise<void> {
  for (const close of closers.reverse()) await close();
}

/** Returns a function that closes whatever is opened from now on, newest first. */
export function beginScope(): Close {
  const start = open.length;
  return () => closeEach(open.splice(start));
}

export const closeAll = (): Promise<void> => closeEach([...shared.splice(0), ...open.splice(0)]);
