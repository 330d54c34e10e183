/**
 * The landscape under the cards. Its dusk and its night are each painted once, and the browser fades
 * one into the other, so neither the failing light nor a moving card repaints them.
 */
import "./Backdrop.css";
import { type JSX, render } from "preact";
import { worldOf } from "#shared/games/last-light/content/index.ts";
import { lengthOf, seatOf } from "#shared/games/last-light/counts.ts";
import { at } from "#shared/lists.ts";
import { landscapeArt } from "../art/landscape.ts";
import { SCENERY } from "../art/scenery.ts";
import { beaconOf, darknessOf, isAtBeacon, woundsOf } from "../danger.ts";
import { Painted } from "../Painted.tsx";
import type { Board } from "./board.ts";

function Backdrop({ board }: { board: Board }): JSX.Element {
  const view = board.windows.picture.value;
  const { world } = view.options;
  const { stats, world: row } = board.layout.value;
  const { height } = board.stage.viewport.value;
  // With little sky, the land lies lower, behind the hazards.
  const horizon = Math.max(row.label.y * 0.9, Math.min(height * 0.3, row.label.y + 30));
  const outlook = {
    top: Math.max(0, Math.min(stats.y + stats.height, horizon - 110)) / height,
    horizon: horizon / height,
    nearness:
      isAtBeacon(view) || view.ending === "won"
        ? 1
        : Math.max(0, view.act - 1) / lengthOf(view).acts,
    beacon: beaconOf(view),
  };
  const { gauge } = worldOf(view);
  const state = {
    "--darkness": outlook.beacon ? { blazing: 0.3, out: 1 }[outlook.beacon] : darknessOf(view),
    "--wounds": view.ending === "won" ? 0 : Math.max(0, 2 * woundsOf(view) - 1),
    "--gauge": gauge ? at(view.players, seatOf(view)).gauge / gauge.limit : 0,
    "--rising": SCENERY[world].rising,
  };
  return (
    <div class="light-backdrop" style={state}>
      <Painted class="light-dusk" art={landscapeArt(world, outlook)} />
      <Painted class="light-night" art={landscapeArt(world, { ...outlook, night: true })} />
      {gauge && <div class="light-rising" />}
      <div class="light-wounds" />
    </div>
  );
}

export function addBackdrop(board: Board): void {
  const holder = document.createElement("div");
  board.stage.element.prepend(holder);
  render(<Backdrop board={board} />, holder);
  board.stage.onDestroy(() => render(null, holder));
}
