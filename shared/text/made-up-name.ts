import { pick, type Random } from "#shared/random/random.ts";
import { split, t } from "./message.ts";

export function makeUpName(random: Random): string {
  const adjectives = t(
    "Amber, Bold, Brisk, Calm, Clever, Cosy, Dapper, Eager, Gentle, Jolly, Keen, Lucky, Merry, Nimble, Plucky, Quiet, Sly, Sunny, Swift, Witty",
  );
  const animals = t(
    "Badger, Crane, Finch, Fox, Gecko, Hare, Heron, Koala, Lynx, Marten, Moose, Newt, Otter, Owl, Panda, Puffin, Robin, Seal, Stoat, Wren",
  );
  return t("{adjective} {animal}", {
    adjective: pick(split(adjectives), random),
    animal: pick(split(animals), random),
  });
}
