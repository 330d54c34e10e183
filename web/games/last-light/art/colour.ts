/** Colours as `#rrggbb`, which every canvas reads and to which an opacity can be appended. */
import { mix } from "#web/stage/geometry.ts";
import type { Pen } from "#web/stage/pen.ts";

const channel = (colour: string, from: number): number =>
  Number.parseInt(colour.slice(from, from + 2), 16);

const hex = (value: number): string => Math.round(value).toString(16).padStart(2, "0");

export const blend = (from: string, to: string, share: number): string =>
  `#${[1, 3, 5].map((place) => hex(mix(channel(from, place), channel(to, place), share))).join("")}`;

export const faded = (colour: string, opacity: number): string => colour + hex(255 * opacity);

function withStops(gradient: CanvasGradient, colours: readonly string[]): CanvasGradient {
  for (const [index, colour] of colours.entries())
    gradient.addColorStop(index / (colours.length - 1), colour);
  return gradient;
}

export const downwards = (
  pen: Pen,
  top: number,
  bottom: number,
  colours: readonly string[],
): CanvasGradient => withStops(pen.createLinearGradient(0, top, 0, bottom), colours);

/** A soft round light. */
export function shine(
  pen: Pen,
  x: number,
  y: number,
  radius: number,
  colour: string,
  strength: number,
): void {
  const falloff = [1, 0.42, 0.16, 0.05, 0].map((share) => faded(colour, share * strength));
  pen.fillStyle = withStops(pen.createRadialGradient(x, y, 0, x, y, radius), falloff);
  pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}
