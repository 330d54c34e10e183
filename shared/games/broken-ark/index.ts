import { defineGame } from "#shared/games/define.ts";
import { review } from "./bots/hard/index.ts";
import { bots } from "./bots/index.ts";
import { moveSchema } from "./moves.ts";
import { optionsSchema } from "./options.ts";
import { boards, play, reversible } from "./rules.ts";
import { SEAT_NAMES, seatsOf, TEAMS } from "./seats.ts";
import { tally } from "./tally.ts";
import { reveal } from "./view.ts";

export default defineGame({
  title: "Broken Ark",
  seating: { min: 4, max: 4, usual: 4, names: SEAT_NAMES },
  sides: () => TEAMS.map(seatsOf),
  options: optionsSchema,
  move: moveSchema,
  ...boards,
  play,
  reversible,
  reveal,
  bots,
  review,
  tally,
});
