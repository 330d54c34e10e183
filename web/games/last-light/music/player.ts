/** Plays a score on oscillators. Each bar is handed to the audio clock just before it is due. */
import { effect } from "@preact/signals";
import { settings } from "#web/device/settings.ts";
import { audioContext } from "#web/sound/sound.ts";
import { musicVolume } from "../preferences.ts";
import { arrange, type Note, type Voice } from "./arrangement.ts";
import type { Score } from "./scores.ts";

interface Timbre {
  /** The strength of each harmonic, from the first. */
  harmonics: number[];
  volume: number;
  /** In seconds. */
  attack: number;
  release: number;
  /** It dies away from the start, as a struck or plucked thing does. */
  struck?: true;
}

const TIMBRES: Record<Voice, Timbre> = {
  flute: { harmonics: [1, 0.25, 0.12, 0.03], volume: 0.17, attack: 0.07, release: 0.12 },
  horn: { harmonics: [1, 0.6, 0.4, 0.2, 0.1], volume: 0.16, attack: 0.1, release: 0.14 },
  bell: {
    harmonics: [1, 0, 0.1, 0.3, 0, 0, 0.06],
    volume: 0.2,
    attack: 0.004,
    release: 0.55,
    struck: true,
  },
  harp: {
    harmonics: [1, 0.45, 0.2, 0.12, 0.04],
    volume: 0.24,
    attack: 0.004,
    release: 0.28,
    struck: true,
  },
  strings: { harmonics: [1, 0.5, 0.3, 0.16, 0.08], volume: 0.045, attack: 0.6, release: 0.35 },
  bass: { harmonics: [1, 0.6, 0.25], volume: 0.13, attack: 0.02, release: 0.08 },
  drum: { harmonics: [1, 0.5], volume: 0.5, attack: 0.003, release: 0.05, struck: true },
};

/** In seconds. */
const LOOK_AHEAD = 0.4;
const ECHO = 0.31;
const GLANCE_MS = 200;

/** A wave is slow to make, and a bar has dozens of notes. */
const waves = new Map<Voice, PeriodicWave>();

function sound(output: GainNode, { voice, pitch, start, length, volume }: Note, bar: number): void {
  const { context } = output;
  const { harmonics, attack, release, struck, volume: loudness } = TIMBRES[voice];
  const periodicWave = waves.get(voice) ?? new PeriodicWave(context, { imag: [0, ...harmonics] });
  waves.set(voice, periodicWave);
  const tone = new OscillatorNode(context, {
    frequency: 440 * 2 ** ((pitch - 69) / 12),
    periodicWave,
  });
  const envelope = new GainNode(context, { gain: 0 });
  const begins = bar + start;
  const fades = begins + (struck ? 3 * attack : length);
  envelope.gain.setTargetAtTime(volume * loudness, begins, attack / 2);
  envelope.gain.setTargetAtTime(0, fades, release);
  tone.connect(envelope).connect(output);
  tone.start(begins);
  tone.stop(fades + 6 * release);
}

/** Where notes go: through a soft echo to the volume control. */
function openHall(context: AudioContext): { input: GainNode; close(): void } {
  const input = new GainNode(context);
  const level = new GainNode(context);
  const delay = new DelayNode(context, { delayTime: ECHO });
  const echo = delay
    .connect(new BiquadFilterNode(context, { frequency: 1800 }))
    .connect(new GainNode(context, { gain: 0.3 }));
  for (const source of [input, echo]) for (const sink of [delay, level]) source.connect(sink);
  level.connect(context.destination);
  const stopFollowing = effect(() => {
    level.gain.value = settings.sound.value ? musicVolume.value : 0;
  });
  return {
    input,
    close() {
      stopFollowing();
      level.disconnect();
      echo.disconnect();
    },
  };
}

/** Plays until the result is called. It rests while `danger` gives null. */
export function playMusic(score: Score, danger: () => number | null): () => void {
  let hall: ReturnType<typeof openHall> | undefined;
  let [bar, due] = [0, 0];
  const timer = setInterval(() => {
    const [context, tension] = [audioContext(), danger()];
    if (!context || tension === null || document.hidden || musicVolume.peek() === 0) return;
    if (due > context.currentTime + LOOK_AHEAD) return;
    hall ??= openHall(context);
    due = Math.max(due, context.currentTime + 0.05);
    const { seconds, notes } = arrange(score, bar++, tension);
    for (const note of notes) sound(hall.input, note, due);
    due += seconds;
  }, GLANCE_MS);
  return () => {
    clearInterval(timer);
    hall?.close();
  };
}
