/** The little that a test asks of a browser, so that one test serves every engine. */
import { type ChildProcess, type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Point } from "#tests/clumsy/witness.ts";
import { closeLater } from "../harness/cleanup.ts";

export interface Engine {
  open(url: string): Promise<unknown>;
  /** Gives the value of an expression in the page. */
  evaluate(expression: string): Promise<unknown>;
  click(place: Point): Promise<unknown>;
  /** A PNG, in base 64. */
  screenshot(): Promise<string>;
}

export const WINDOW = { width: 1100, height: 760 };

/** Starts a program that is ended with the test, or the file, that started it. */
export function startProgram(program: string, args: string[], options: SpawnOptions): ChildProcess {
  const child = spawn(program, args, options);
  const exited = once(child, "exit");
  closeLater(() => {
    child.kill();
    return exited;
  });
  return child;
}

export function makeHome(): string {
  const home = mkdtempSync(join(tmpdir(), "tableside-engine-"));
  closeLater(async () => rmSync(home, { recursive: true, force: true, maxRetries: 5 }));
  return home;
}

/** A click, as both kinds of WebDriver describe one. */
export const clickAt = (place: Point) => [
  {
    type: "pointer",
    id: "mouse",
    actions: [
      { type: "pointerMove", ...place },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ],
  },
];
