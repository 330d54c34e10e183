import { split, t } from "../message.ts";

export const players = {
  /** What a plain bot is called in each seat. */
  botNames: split(t("Cog, Pixel, Sprocket, Widget, Gizmo, Rivet, Dynamo, Piston")),
  levels: { random: t("Random"), easy: t("Easy"), normal: t("Normal"), hard: t("Hard") },
  /** Tells equal names apart. */
  numbered: (name: string, number: number): string => t("{name} ({number})", { name, number }),
};
