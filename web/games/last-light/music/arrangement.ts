/** Turns a score into notes, a bar at a time. Danger quickens it, drives the bass and sours the chord. */
import { at, range } from "#shared/lists.ts";
import { MODES, type Score } from "./scores.ts";

export type Voice = Score["lead"] | "strings" | "bass" | "drum";

/** Times are in seconds from the start of the bar. */
export interface Note {
  voice: Voice;
  /** As a MIDI note. */
  pitch: number;
  start: number;
  length: number;
  volume: number;
}

const OCTAVE = 12;
const BARS = 8;
/** The theme, then the theme with a second voice, then the harmony alone. */
const VERSES = ["plain", "duet", "interlude"] as const;
/** Steps above a chord's own, in the order in which they are plucked. */
const FIGURE = [0, 4, 7, 9, 7, 4, 2, 4];
const DRUM_PITCH = 40;

function pitchOf({ root, mode }: Score, step: number): number {
  const octaves = Math.floor((step - 1) / 7);
  return root + OCTAVE * octaves + at(MODES[mode], step - 1 - 7 * octaves);
}

/** `danger` is from 0 to 1. */
export function arrange(
  score: Score,
  bar: number,
  danger: number,
): { seconds: number; notes: Note[] } {
  const tune = at(score.theme.split(" "), bar % BARS);
  const chord = Number(score.harmony[bar % BARS]);
  const verse = at(VERSES, Math.floor(bar / BARS) % VERSES.length);
  const quaver = 60 / (score.pace * (1 + 0.35 * danger));
  const beats = tune.length;
  const note = (
    voice: Voice,
    pitch: number,
    start: number,
    length: number,
    volume: number,
  ): Note => ({
    voice,
    pitch,
    start: start * quaver,
    length: length * quaver,
    volume,
  });
  const below = (step: number, octaves: number): number =>
    pitchOf(score, chord + step - (chord > 4 ? 7 : 0)) - OCTAVE * octaves;
  const every = (gap: number): number[] => range(Math.ceil(beats / gap)).map((beat) => beat * gap);

  const melody = [...tune.matchAll(/\d-*/g)].flatMap(({ 0: held, index }) => {
    const step = Number(held[0]);
    const lead = note(score.lead, pitchOf(score, step), index, held.length, 1);
    const second = { ...lead, pitch: pitchOf(score, step - 2), volume: 0.45 };
    return { plain: [lead], duet: [lead, second], interlude: [] }[verse];
  });
  const pulse = danger > 0.66 ? 1 : danger > 0.33 ? beats / 2 : beats;
  const plucked = every(verse === "plain" && danger <= 0.33 ? 2 : 1);
  const notes = [
    ...melody,
    ...[0, 2, 4].map((step) => note("strings", below(step, 1), 0, beats, 1)),
    ...plucked.map((beat) => note("harp", below(at(FIGURE, beat), 1), beat, 2, 0.35)),
    ...every(pulse).map((beat) =>
      note("bass", below(0, score.root < 60 ? 1 : 2), beat, pulse * 0.9, 1),
    ),
    ...(danger > 0.5 ? every(beats / 2) : []).flatMap((beat) => [
      note("drum", DRUM_PITCH, beat, 0.5, danger),
      note("drum", DRUM_PITCH, beat + 0.6, 0.5, danger * 0.6),
    ]),
    ...(danger > 0.75 ? [note("strings", below(4, 0) + 1, 0, beats, 0.6)] : []),
  ];
  return { seconds: beats * quaver, notes };
}
