/** The illustrations. Those that any run may open with come with the table, and the rest in sets. */
import { signal } from "@preact/signals";
import { baseOf, type WorldId } from "#shared/games/last-light/content/index.ts";
import opening from "./opening.icons.json";
import signs from "./signs.icons.json";

type Paths = Readonly<Record<string, string>>;

const loaded = signal<Paths>(opening);

export async function loadPictures(...sets: (WorldId | "common")[]): Promise<void> {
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
