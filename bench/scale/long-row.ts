import { range, sum } from "#shared/lists.ts";
import { openPage } from "#tests/browser/harness.ts";
import { liveBytes, snapshotPage } from "../heap.ts";
import { Party } from "../party.ts";
import type { Row } from "../row.ts";
import { growthIn, LIGHT } from "./jobs.ts";

async function pageThrough(origin: string, cards: number): Promise<{ time: number; heap: number }> {
  const party = await Party.start(origin, LIGHT, { seats: 1 });
  await party.move();
  party.close();
  const { page, context } = await openPage(null, {
    device: { key: party.host.key, speed: "instant" },
  });
  // No run would last long enough to gather so many, so they are put into the view on its way.
  const row = range(cards).map((id) => ({ id: 1000 + id, kind: "moth" }));
  await page.routeWebSocket(/\/socket$/, (socket) =>
    socket
      .connectToServer()
      .onMessage((text) =>
        socket.send(String(text).replace(/"row":\[.*?\]/, `"row":${JSON.stringify(row)}`)),
      ),
  );
  await page.goto(`${origin}/t/${party.id}`);
  await page.getByText(`of ${cards}`).waitFor();
  const times = await page.evaluate(async () => {
    const samples: number[] = [];
    for (let step = 0; step < 200; step++) {
      const start = performance.now();
      dispatchEvent(new KeyboardEvent("keydown", { key: step % 4 < 2 ? "]" : "[" }));
      await Promise.resolve();
      samples.push(performance.now() - start);
      await new Promise(requestAnimationFrame);
    }
    return samples;
  });
  const heap = liveBytes(await snapshotPage(await context.newCDPSession(page)));
  await context.close();
  return { time: sum(times) / times.length, heap: heap / 1e6 };
}

export async function measureLongRow(origin: string): Promise<Row[]> {
  const [short, long] = [await pageThrough(origin, 20), await pageThrough(origin, 200)];
  return [
    growthIn("ms")("page: paging a row of 200 cards against 20", short.time, long.time),
    growthIn("MB")("page: its heap", short.heap, long.heap),
  ];
}
