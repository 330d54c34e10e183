import { t } from "../message.ts";

/** A message that is a list of any length, with commas between. */
const split = (words: string): string[] => words.split(/\s*[,，、]\s*/);

export const players = {
  /** What a plain bot is called in each seat. */
  botNames: split(t("Cog, Pixel, Sprocket, Widget, Gizmo, Rivet, Dynamo, Piston")),
  levels: { random: t("Random"), easy: t("Easy"), normal: t("Normal"), hard: t("Hard") },
  /** Tells equal names apart. */
  numbered: (name: string, number: number): string => t("{name} ({number})", { name, number }),
  /** A made-up name is one word from each list. */
  adjectives: split(
    t(
      "Amber, Bold, Brisk, Calm, Clever, Cosy, Dapper, Eager, Gentle, Jolly, Keen, Lucky, Merry, Nimble, Plucky, Quiet, Sly, Sunny, Swift, Witty",
    ),
  ),
  animals: split(
    t(
      "Badger, Crane, Finch, Fox, Gecko, Hare, Heron, Koala, Lynx, Marten, Moose, Newt, Otter, Owl, Panda, Puffin, Robin, Seal, Stoat, Wren",
    ),
  ),
  madeUp: (adjective: string, animal: string): string =>
    t("{adjective} {animal}", { adjective, animal }),
};
