import type { JSX } from "preact";
import { AVATARS } from "#shared/protocol/avatars.ts";
import { Avatar } from "#web/ui/Avatar.tsx";
import { faceOf } from "#web/ui/faces.ts";
import type { ListedMember } from "./members.ts";

/** A member's avatar, in their seat's colour, or on the bench in one of its own. */
export const Face = (who: Pick<ListedMember, "avatar" | "name" | "seat">): JSX.Element => (
  <Avatar seat={who.seat ?? AVATARS.indexOf(who.avatar)} name={who.name} portrait={faceOf(who)} />
);
