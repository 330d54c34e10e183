/** Small strokes that pictures share. A pen works in CSS pixels, whatever the screen's density. */
import { FONT } from "#web/ui/tokens.ts";
import type { Point, Rect } from "./geometry.ts";
import { leastText } from "./least.ts";

export type Pen = CanvasRenderingContext2D;

/** A picture at any size. Equal keys must paint equal pictures, as each is painted only once. */
export interface Art {
  key: string;
  /** How far it paints outside its box, for a shadow or a glow. */
  bleed?: number;
  paint(pen: Pen, width: number, height: number): void;
}

export interface Lettering {
  size: number;
  colour: string;
  weight?: 400 | 600;
  align?: CanvasTextAlign;
  /** For a name, which may be in another script than the page. */
  direction?: CanvasDirection;
  /** Longer text ends in an ellipsis. */
  room?: number;
}

const fontOf = ({ size, weight = 600 }: Omit<Lettering, "colour">): string =>
  `${weight} ${Math.max(leastText(), size)}px ${FONT}`;

export function measure(pen: Pen, words: string, style: Omit<Lettering, "colour">): number {
  pen.font = fontOf(style);
  return pen.measureText(words).width;
}

const graphemes = new Intl.Segmenter();

function shorten(pen: Pen, words: string, room: number): string {
  if (pen.measureText(words).width <= room) return words;
  const letters = Array.from(graphemes.segment(words), ({ segment }) => segment);
  const cut = (): string => `${letters.join("").trimEnd()}…`;
  while (letters.length > 1 && pen.measureText(cut()).width > room) letters.pop();
  return cut();
}

const dictionary = new Intl.Segmenter("zh", { granularity: "word" });
const HAN = /\p{sc=Han}/u;
/** A run of Chinese with its brackets, stops and tied number, or else a word between spaces. */
const PHRASES =
  / *(?:\p{Ps}*\p{sc=Han}+[\p{Pe}\p{Po}]*(?:\u00a0[^ \p{sc=Han}]+)?|[^ \p{sc=Han}]+)/gu;
const CHARACTERS = / *(?:\p{sc=Han}\p{P}*|[^ \p{sc=Han}]+)/gu;

/**
 * Chinese breaks only before a dictionary word of several characters. A game's own terms are in no
 * dictionary and come out as single characters, so those stay together.
 */
function wordsOf(phrase: string): string[] {
  const starts = [...dictionary.segment(phrase)]
    .filter(({ segment }) => /^\p{sc=Han}{2}/u.test(segment))
    .map(({ index }) => index)
    .filter((index) => HAN.test(phrase.charAt(index - 1)));
  return [0, ...starts].map((start, place) => phrase.slice(start, starts[place]));
}

/** Breaks text into lines that fit, between words. Chinese that is wider than a line breaks anywhere. */
export function wrap(
  pen: Pen,
  words: string,
  room: number,
  style: Omit<Lettering, "colour">,
): string[] {
  const fits = (text: string): boolean => measure(pen, text, style) <= room;
  const fitted = (word: string): string[] =>
    fits(word.trimStart()) ? [word] : (word.match(CHARACTERS) ?? []);
  const pieces = (words.match(PHRASES) ?? []).flatMap((phrase) =>
    HAN.test(phrase) ? wordsOf(phrase).flatMap(fitted) : phrase,
  );
  const lines = [""];
  for (const piece of pieces) {
    const line = lines.pop() ?? "";
    if (line === "" || fits(line + piece)) lines.push(line + piece);
    else lines.push(line, piece.trimStart());
  }
  return lines;
}

/** Writes one line with its capitals centred on `at.y`. */
export function write(pen: Pen, words: string, at: Point, style: Lettering): void {
  pen.font = fontOf(style);
  pen.fillStyle = style.colour;
  pen.textAlign = style.align ?? "center";
  pen.direction = style.direction ?? "ltr";
  const line = style.room === undefined ? words : shorten(pen, words, style.room);
  pen.fillText(line, at.x, at.y + Math.max(leastText(), style.size) * 0.35);
}

type Ink = string | CanvasGradient;

export function fillBox(pen: Pen, box: Rect, radius: number, ink: Ink): void {
  pen.beginPath();
  pen.roundRect(box.x, box.y, box.width, box.height, radius);
  pen.fillStyle = ink;
  pen.fill();
}

/** The line lies wholly inside the box. */
export function strokeBox(pen: Pen, box: Rect, radius: number, ink: Ink, line = 1): void {
  pen.beginPath();
  const corner = Math.max(0, radius - line / 2);
  pen.roundRect(box.x + line / 2, box.y + line / 2, box.width - line, box.height - line, corner);
  pen.strokeStyle = ink;
  pen.lineWidth = line;
  pen.stroke();
}

export function fillDisc(pen: Pen, { x, y }: Point, radius: number, ink: Ink): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = ink;
  pen.fill();
}

/** Fills a path that was drawn on a square `drawnAt` wide. A negative size turns it upside down. */
export function stamp(
  pen: Pen,
  path: string,
  at: Point,
  size: number,
  ink: Ink,
  drawnAt = 100,
): void {
  pen.save();
  pen.translate(at.x, at.y);
  pen.scale(size / drawnAt, size / drawnAt);
  pen.translate(-drawnAt / 2, -drawnAt / 2);
  pen.fillStyle = ink;
  pen.fill(new Path2D(path), "evenodd");
  pen.restore();
}

/** Blurs what is drawn next. A canvas measures shadows in device pixels, whatever its scale. */
export function castShadow(pen: Pen, colour: string, blur: number, drop = 0): void {
  const ratio = pen.getTransform().a;
  pen.shadowColor = colour;
  pen.shadowBlur = blur * ratio;
  pen.shadowOffsetY = drop * ratio;
}
