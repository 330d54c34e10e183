import * as v from "valibot";

export const RACKS = [1, 3, 5] as const;
export const GUIDES = ["long", "short", "none"] as const;
export type Guide = (typeof GUIDES)[number];

export const optionsSchema = v.strictObject({
  racks: v.optional(v.picklist(RACKS), 1),
  guide: v.optional(v.picklist(GUIDES), "long"),
});

export type Options = v.InferOutput<typeof optionsSchema>;

export const racksToWin = ({ racks }: { racks: number }): number => Math.ceil(racks / 2);
