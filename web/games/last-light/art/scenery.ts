/** What each world looks like at dusk. `landscape.ts` paints it, and works out its night. */
import type { WorldId } from "#shared/games/last-light/content/index.ts";
import type { MotifName } from "./motifs.ts";

export interface Scenery {
  /** From overhead to the horizon. */
  sky: readonly [string, string, string];
  /** The farthest land and the nearest. */
  land: readonly [string, string];
  /** Its windows, motes and fires. */
  glow: string;
  ridge: "hills" | "peaks" | "steps" | "flats";
  /** What stands on the far land, on the middle, and at the edges of the foreground. */
  far: MotifName;
  middle: MotifName;
  near: MotifName;
  /** The one thing that it is known by. */
  landmark: MotifName;
  /** Water, ice or lava between the far land and the near. */
  water?: string;
  /** How thick the mist lies, from 0 to 1. */
  mist?: number;
  /** It is underground, with a roof in place of the sun. */
  roofed?: true;
  /** The colour that rises over it with the world's gauge. */
  rising?: string;
}

export const SCENERY: Record<WorldId, Scenery> = {
  wolfRoad: {
    sky: ["#26305e", "#8a5578", "#f7b26a"],
    land: ["#6d6189", "#10261f"],
    glow: "#ffe08a",
    ridge: "peaks",
    far: "pine",
    middle: "pine",
    near: "pine",
    landmark: "wolf",
  },
  mothMill: {
    sky: ["#3b2c6b", "#b0649b", "#ffd49a"],
    land: ["#a8738c", "#33210f"],
    glow: "#f6e6ff",
    ridge: "hills",
    far: "windmill",
    middle: "wheat",
    near: "wheat",
    landmark: "windmill",
  },
  rimeFerry: {
    sky: ["#16305a", "#4f8db8", "#f3dcdc"],
    land: ["#a9cbe6", "#14304a"],
    glow: "#ffffff",
    ridge: "peaks",
    far: "berg",
    middle: "berg",
    near: "posts",
    landmark: "ship",
    water: "#7fc0e0",
    mist: 0.5,
  },
  magpieMarket: {
    sky: ["#34244f", "#b5535a", "#ffc566"],
    land: ["#a2605f", "#26161c"],
    glow: "#ffd36b",
    ridge: "flats",
    far: "house",
    middle: "house",
    near: "stall",
    landmark: "stall",
  },
  fogFen: {
    sky: ["#22383f", "#62867a", "#dfe3ae"],
    land: ["#86a08b", "#111f1b"],
    glow: "#b8ffd0",
    ridge: "flats",
    far: "deadTree",
    middle: "reeds",
    near: "reeds",
    landmark: "deadTree",
    water: "#7d9c88",
    mist: 1,
  },
  cinderKiln: {
    sky: ["#1f1220", "#7d2424", "#ff8a3c"],
    land: ["#7a3430", "#1a0d10"],
    glow: "#ffb03c",
    ridge: "peaks",
    far: "chimney",
    middle: "kiln",
    near: "stack",
    landmark: "kiln",
    water: "#ff6a1e",
    rising: "#ff5a1e",
  },
  wildOrchard: {
    sky: ["#27496b", "#7fa58f", "#ffe79c"],
    land: ["#7fa06e", "#13280f"],
    glow: "#ff9a76",
    ridge: "hills",
    far: "appleTree",
    middle: "appleTree",
    near: "appleTree",
    landmark: "house",
  },
  tideCauseway: {
    sky: ["#1c3566", "#c06f84", "#ffcf8e"],
    land: ["#7b6f96", "#0f2233"],
    glow: "#c8f6ff",
    ridge: "flats",
    far: "stack",
    middle: "posts",
    near: "posts",
    landmark: "ship",
    water: "#3f93ad",
    rising: "#2fa5c8",
  },
  whisperAbbey: {
    sky: ["#1d1b3f", "#5c4f8c", "#d9b4cf"],
    land: ["#7c6f9f", "#171426"],
    glow: "#cfe0ff",
    ridge: "hills",
    far: "arch",
    middle: "cross",
    near: "arch",
    landmark: "arch",
    mist: 0.7,
  },
  clockTower: {
    sky: ["#14323f", "#4d7d7a", "#f0c777"],
    land: ["#7d8468", "#211a10"],
    glow: "#ffe6a3",
    ridge: "steps",
    far: "clockTower",
    middle: "cog",
    near: "cog",
    landmark: "clockTower",
  },
  giantsStair: {
    sky: ["#29407a", "#9d86b8", "#ffc9a8"],
    land: ["#9c8bb0", "#221f30"],
    glow: "#fff0d8",
    ridge: "steps",
    far: "stack",
    middle: "pine",
    near: "stack",
    landmark: "stack",
    mist: 0.8,
  },
  starlessDeep: {
    sky: ["#0a0818", "#231a52", "#4a55b0"],
    land: ["#37347e", "#0b0a1c"],
    glow: "#7ef0ff",
    ridge: "peaks",
    far: "stack",
    middle: "crystal",
    near: "crystal",
    landmark: "crystal",
    water: "#3548a8",
    roofed: true,
  },
};
