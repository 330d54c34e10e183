/** This device's preferences for every game. A game keeps those of its own in its folder. */
import { computed } from "@preact/signals";
import * as v from "valibot";
import { followMedia } from "./media.ts";
import { stored } from "./storage.ts";

export const SPEEDS = ["slow", "normal", "fast", "instant"] as const;
export const BOT_PACES = ["relaxed", "normal", "quick"] as const;
export const CARD_THEMES = ["classic", "dark"] as const;
export const TEXT_SIZES = ["normal", "large", "largest"] as const;

export const settings = {
  sound: stored("sound", v.boolean(), true),
  volume: stored("volume", v.pipe(v.number(), v.minValue(0), v.maxValue(1)), 1),
  muteChat: stored("muteChat", v.boolean(), false),
  textTable: stored("textTable", v.boolean(), false),
  /** Null follows the browser. */
  language: stored("language", v.nullable(v.string()), null),
  /** What suits a phone does not suit its owner's laptop. */
  textSize: stored("textSize", v.picklist(TEXT_SIZES), "normal", { portable: false }),
  speed: stored("speed", v.picklist(SPEEDS), "normal"),
  botPace: stored("botPace", v.picklist(BOT_PACES), "normal"),
  cardTheme: stored("cardTheme", v.picklist(CARD_THEMES), "classic"),
  fourColour: stored("fourColour", v.boolean(), false),
  coach: stored("coach", v.boolean(), true),
  confirmCard: stored("confirmCard", v.boolean(), false),
  /** For every trick game. It is stored under the name of the first. */
  playsOnlyCard: stored("broken-ark.playsOnlyCard", v.boolean(), false),
};

export const reducedMotion = followMedia("(prefers-reduced-motion: reduce)");

const TEXT_SCALES = { normal: 1, large: 1.125, largest: 1.25 };

/** Multiplies the browser's own size of text. */
export const textScale = computed(() => TEXT_SCALES[settings.textSize.value]);

const TIME_SCALES = { slow: 1.5, normal: 1, fast: 0.55, instant: 0 };

/** Multiplies the length of every animation. */
export const speedScale = computed(() => TIME_SCALES[settings.speed.value]);
