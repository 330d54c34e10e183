/** There are more of these than a table has members, so no two at a table need share one. */
export const AVATARS = [
  "cat",
  "dog",
  "bird",
  "fish",
  "rabbit",
  "turtle",
  "squirrel",
  "snail",
  "rocket",
  "anchor",
  "flower",
  "cherry",
  "moon",
  "sun",
  "ghost",
  "umbrella",
  "leaf",
  "music",
] as const;

export type AvatarId = (typeof AVATARS)[number];
