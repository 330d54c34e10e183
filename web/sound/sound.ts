/** Short sounds, synthesised on the device. A game defines its own as lists of tones. */
import { settings } from "#web/device/settings.ts";

const WAVES = { sine: 0, triangle: 1, saw: 2, noise: 4 };

/** Times are in seconds. */
export interface Tone {
  hertz: number;
  /** How long it takes to die away. */
  release: number;
  wave?: keyof typeof WAVES;
  volume?: number;
  /** When it starts, within its sound. */
  at?: number;
  attack?: number;
  /** Bends the pitch up or down, by 500 Hz a second for each unit. */
  slide?: number;
  /** Cuts what is above this pitch, which makes a hiss into a brush or a thud. */
  muffle?: number;
}

export type Sound = readonly Tone[];

type Synth = typeof import("zzfx").ZZFX;

/** One sound repeated faster than this, as when motion is off, is heard once. */
const REPEAT_MS = 35;
const VARIATION = 0.05;

const rendered = new WeakMap<Sound, Float32Array>();
const lastPlayed = new WeakMap<Sound, number>();
let opening: Promise<void> | undefined;
let synth: Synth | undefined;

/**
 * Importing zzfx opens an audio context, which a browser allows only after a touch. That blocks the
 * page until the browser's audio service has started, and asking for devices starts it without blocking.
 */
async function open(): Promise<void> {
  // Plain HTTP has no list of devices.
  await navigator.mediaDevices?.enumerateDevices().catch(() => []);
  // Out of reach of the network, the game goes on in silence.
  synth = (await import("zzfx").catch(() => undefined))?.ZZFX;
}

/** Null while sound is off, or not yet allowed. */
function opened(): Promise<void> | null {
  if (!settings.sound.peek() || !navigator.userActivation.hasBeenActive) return null;
  opening ??= open();
  return opening;
}

const wake = (): Promise<void> | undefined => opened()?.then(() => synth?.audioContext.resume());

// Safari starts a context, and restarts one after a call, only during a touch.
for (const touch of ["click", "keydown"]) addEventListener(touch, wake);

function render(zzfx: Synth, sound: Sound): Float32Array {
  const tones = sound.map((tone) => {
    const { hertz, release, wave = "sine", volume = 1, attack = 0.002, slide, muffle = 0 } = tone;
    const parameters = [volume, 0, hertz, attack, 0, release, WAVES[wave], 1, slide];
    // zzfx takes its filter as the 21st parameter, at half the pitch and negative for low-pass.
    parameters[20] = -muffle / 2;
    const start = Math.round((tone.at ?? 0) * zzfx.sampleRate);
    return { start, samples: zzfx.buildSamples(...parameters) };
  });
  const mixed = new Float32Array(
    Math.max(...tones.map((tone) => tone.start + tone.samples.length)),
  );
  for (const { start, samples } of tones) {
    samples.forEach((sample, index) => {
      mixed[start + index] = (mixed[start + index] ?? 0) + sample * (1 - index / samples.length);
    });
  }
  return mixed;
}

/** A sound that comes before the audio is running is dropped, since late it would mean nothing. */
function play(sound: Sound, volume: number, pitch: number): void {
  if (opened() === null || synth?.audioContext.state !== "running") return;
  const samples = rendered.get(sound) ?? render(synth, sound);
  rendered.set(sound, samples);
  synth.playSamples([samples], volume, pitch);
}

/** Plays a little higher or lower each time, so that repeats do not grate. `volume` scales it. */
export function playSound(sound: Sound, volume = 1): void {
  const now = performance.now();
  if (now - (lastPlayed.get(sound) ?? -REPEAT_MS) < REPEAT_MS) return;
  lastPlayed.set(sound, now);
  const level = volume * settings.volume.peek();
  // Making a new sound is slow, so it gets a task apart from the drawing.
  if (level > 0) setTimeout(play, 0, sound, level, 1 + (Math.random() * 2 - 1) * VARIATION);
}

/** For a call to someone who is looking elsewhere. It may be the first sound, so it waits for the audio. */
export async function playCall(sound: Sound): Promise<void> {
  await wake();
  if (document.hidden) playSound(sound);
}

/** For music, which keeps its own time. Null until a touch has started it, and while sound is off. */
export const audioContext = (): AudioContext | null =>
  settings.sound.peek() && synth?.audioContext.state === "running" ? synth.audioContext : null;
