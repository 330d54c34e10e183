import type { Opponent } from "#shared/games/poker-pool/bots/skills.ts";
import type { Portraits } from "#web/ui/faces.ts";
import banks from "./banks.svg?no-inline";
import chalky from "./chalky.svg?no-inline";
import duchess from "./duchess.svg?no-inline";
import pip from "./pip.svg?no-inline";
import rosa from "./rosa.svg?no-inline";
import shark from "./shark.svg?no-inline";

export const portraits: Portraits = {
  pip,
  chalky,
  rosa,
  banks,
  duchess,
  shark,
} satisfies Record<Opponent, string>;
