/** Keeps news that would give away an ending until the screen has shown it. */
import { effect, signal } from "@preact/signals";

/** Whether a game has ended, and its scene is still showing how. */
export const suspense = signal(false);

export function afterSuspense(tell: () => void): void {
  effect(function (this: { dispose(): void }) {
    if (suspense.value) return;
    this.dispose();
    tell();
  });
}
