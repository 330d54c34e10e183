/** What it costs a page, and a terminal, to show something. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openPage, PHONE } from "#tests/browser/harness.ts";
import { timed } from "./jobs.ts";

/** The main thread's CPU time, from a new device's opening the address until `shown` is there. */
export async function pageCost(
  url: string,
  device: Record<string, unknown>,
  shown: string,
): Promise<number> {
  const { page, context } = await openPage(null, { screen: PHONE });
  // A blank page of the site, from which to fill its storage outside the time that is counted.
  await page.goto(new URL("/build.json", url).href);
  await page.evaluate(
    (values) => {
      for (const [name, value] of Object.entries(values))
        localStorage[`tableside.${name}`] = JSON.stringify({ format: 1, value });
    },
    { speed: "instant", ...device },
  );
  const devtools = await context.newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const used = async (): Promise<number> => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "ThreadTime")?.value ?? Number.NaN);
  };
  const before = await used();
  await page.goto(url);
  await page.locator(shown).first().waitFor({ state: "attached" });
  const after = await used();
  await context.close();
  return after - before;
}

/** The time for `tableside play` to take this key's place at a table, obey these lines and quit. */
export async function terminalTime(
  link: string,
  key: string,
  lines: string[],
  expected: RegExp,
): Promise<number> {
  const folder = mkdtempSync(join(tmpdir(), "tableside-bench-"));
  mkdirSync(join(folder, "tableside"));
  const file = join(folder, "tableside", `${encodeURIComponent(new URL(link).origin)}.json`);
  writeFileSync(file, JSON.stringify({ format: 1, key, name: "Host" }));
  let output = "";
  const time = await timed(() => {
    const child = spawn(process.execPath, ["cli/main.ts", "play", link], {
      env: { ...process.env, XDG_CONFIG_HOME: folder },
      stdio: ["pipe", "pipe", "inherit"],
    });
    child.stdout.on("data", (chunk) => {
      output += chunk;
    });
    child.stdin.end([...lines, "quit\n"].join("\n"));
    return once(child, "close");
  });
  rmSync(folder, { recursive: true });
  if (!expected.test(output)) throw new Error(`The terminal did not say ${expected}:\n${output}`);
  return time;
}
