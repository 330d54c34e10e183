import type { Contact } from "#shared/games/poker-pool/physics/film.ts";
import { chime } from "#web/sound/cards.ts";
import { playSound, type Sound } from "#web/sound/sound.ts";

const thump = (hertz: number, release: number): Sound => [
  { hertz, slide: -1.5, release, volume: 1.6 },
];
const crack = (muffle: number): Sound => [{ wave: "noise", hertz: 900, muffle, release: 0.02 }];

const TAP: Sound = [{ hertz: 620, slide: -6, release: 0.04, volume: 1.5 }];
const CLICK: Sound = [{ hertz: 1450, release: 0.028, wave: "triangle" }];
const DROP: Sound = [
  ...thump(130, 0.14),
  { hertz: 210, at: 0.11, release: 0.05 },
  { hertz: 180, at: 0.19, release: 0.05, volume: 0.6 },
];

/** A hard contact is brighter as well as louder. */
const CONTACTS: Record<Contact["kind"], { soft: Sound; hard: Sound }> = {
  struck: { soft: TAP, hard: [...TAP, ...crack(3000)] },
  ball: {
    soft: CLICK,
    hard: [...CLICK, { hertz: 2600, release: 0.018, volume: 1.2 }, ...crack(7000)],
  },
  cushion: { soft: thump(120, 0.07), hard: [...thump(160, 0.09), ...crack(900)] },
  jaw: { soft: thump(170, 0.05), hard: [...thump(210, 0.06), ...crack(1400)] },
  pocket: { soft: DROP, hard: [...crack(1800), ...DROP] },
};

const HARD = 0.2;
/** However gently a ball comes to the lip, it has as far to fall. */
const QUIETEST_DROP = 0.5;

export function soundContact({ kind, force }: Contact): void {
  const volume = Math.max(Math.sqrt(force), kind === "pocket" ? QUIETEST_DROP : 0);
  playSound(CONTACTS[kind][force < HARD ? "soft" : "hard"], volume);
}

export const POOL_SOUNDS = {
  card: chime([784, 1175], 0.07, 0.25),
  miss: chime([311, 233], 0.1, 0.22),
  showdown: [0, 0.16, 0.28, 0.37, 0.44].map((at) => ({
    hertz: 98,
    at,
    release: 0.16,
    volume: 1.4,
  })),
} satisfies Record<string, Sound>;
