import "./Avatar.css";
import botIcon from "lucide-static/icons/bot.svg?raw";
import type { JSX } from "preact";
import { initialOf } from "#shared/text/appearance.ts";
import { Icon } from "./Icon.tsx";
import { seatColour } from "./tokens.ts";

interface AvatarProps {
  seat: number;
  name: string;
  bot?: boolean;
  /** The address of a character's picture, or of a person's avatar. */
  portrait?: string;
  /** In CSS pixels. Without it, `--avatar-size` or else 36. */
  size?: number;
}

/** Decoration: the name must stand beside it. */
export function Avatar({ seat, name, bot = false, portrait, size }: AvatarProps): JSX.Element {
  const style = {
    background: `var(--team, ${seatColour(seat)})`,
    "--avatar-size": size && `${size}px`,
  };
  const face = bot ? <Icon svg={botIcon} /> : initialOf(name);
  return (
    <span class="avatar" style={style} aria-hidden="true">
      {portrait ? <img src={portrait} alt="" /> : face}
    </span>
  );
}
