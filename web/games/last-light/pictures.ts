/** The illustrations. They come in sets: those that any run may open with, each world's, and the rest. */
import { signal } from "@preact/signals";
import { baseOf, type WorldId } from "#shared/games/last-light/content/index.ts";
import signs from "./signs.icons.json";

type Paths = Readonly<Record<string, string>>;

const loaded = signal<Paths>({});

export async function loadPictures(...sets: (WorldId | "opening" | "common")[]): Promise<void> {
  const files: { default: Paths }[] = await Promise.all(
    sets.map((set) => import(`./pictures/${set}.icons.json`)),
  );
  loaded.value = Object.assign({}, loaded.peek(), ...files.map((file) => file.default));
}

/** Empty until its set has loaded. Whatever read it is then drawn again. */
export const pictureOf = (kind: string): string => loaded.value[baseOf(kind)] ?? "";

const SIGNS: Paths = signs;

/** The small sign for an effect or a trigger. */
export const signOf = (name: string | null): string => SIGNS[name ?? "other"] ?? signs.other;

/** Both sorts are drawn on a square this wide. */
export const ICON_BOX = 512;
