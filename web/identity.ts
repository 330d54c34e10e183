/** Who this device is at a table. There is no account: only a secret key, a name and an avatar. */
import { nanoid } from "nanoid";
import * as v from "valibot";
import { AVATARS, type AvatarId } from "#shared/protocol/avatars.ts";
import { Secret, StoredName } from "#shared/protocol/fields.ts";
import { seeded } from "#shared/random/random.ts";
import { isBlank } from "#shared/text/appearance.ts";
import { makeUpName } from "#shared/text/made-up-name.ts";
import { stored } from "./device/storage.ts";

export const storedKey = stored("key", v.nullable(Secret), null, { portable: false });
const name = stored("name", v.nullable(StoredName), null);

/** Null until one is chosen, and then a table picks one that is free. */
export const playerAvatar = stored<AvatarId | null>(
  "avatar",
  v.nullable(v.picklist(AVATARS)),
  null,
);
/** The name is made up, and its owner has not yet been asked for their own. */
export const unasked = stored("unasked", v.boolean(), false, { portable: false });

/** The last character completes 16 bytes, which twelve recovery words can hold. */
export const makeKey = (): string => `${nanoid(21)}A`;

export function deviceKey(): string {
  storedKey.value ??= makeKey();
  return storedKey.value;
}

/** Made up on first use. Reading it in a component or an effect follows its changes. */
export function playerName(): string {
  if (name.value === null || isBlank(name.value)) {
    name.value = makeUpName(seeded(Math.random() * 2 ** 32));
    unasked.value = true;
  }
  return name.value;
}

/** Takes a name that has passed the `Name` schema. */
export function setPlayerName(next: string): void {
  name.value = next;
  unasked.value = false;
}
