/** What a player's browser downloads, waits for and draws. */
import { startServer } from "#tests/browser/harness.ts";
import { measureHome, measureLoading } from "./page/loading.ts";
import { measureFrames, measureLeaks, measureReturn, measureTouch } from "./page/playing.ts";
import { GAMES } from "./party.ts";
import type { Row } from "./row.ts";

export async function measurePage(): Promise<Row[]> {
  const { url } = await startServer();
  const rows = [await measureHome(url)];
  for (const entry of GAMES) {
    const measured = [
      ...(await measureLoading(url, entry)),
      await measureTouch(url, entry),
      ...(await measureFrames(url, entry)),
      ...(await measureLeaks(url, entry)),
      await measureReturn(url, entry),
    ];
    rows.push(...measured.map((row) => ({ ...row, name: `${entry.game.title}: ${row.name}` })));
  }
  return rows;
}
