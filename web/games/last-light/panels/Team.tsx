import "./Team.css";
import endedIcon from "lucide-static/icons/check.svg?raw";
import type { JSX } from "preact";
import { at } from "#shared/lists.ts";
import type { PlayProps } from "#web/table/game.ts";
import { Avatar } from "#web/ui/Avatar.tsx";
import { Icon } from "#web/ui/Icon.tsx";
import { GameIcon } from "../GameIcon.tsx";
import { pictures } from "../pictures.ts";
import type { Light } from "../types.ts";
import { windowsFor } from "../windows.ts";

/** The other seats: their hands, and whether they have ended the turn. */
export function Team({ play, style }: PlayProps<Light> & { style?: string }): JSX.Element {
  const view = windowsFor(play).picture.value;
  const words = play.text.panels.team;
  return (
    <ul class="light-team" style={style} aria-label={words.title}>
      {view.players.map(
        ({ hand, ended }, seat) =>
          seat !== view.seat && (
            <li key={seat}>
              <p>
                <Avatar seat={seat} name={at(play.names.value, seat)} size={20} />
                <bdi class="ellipsis">{play.names.value[seat]}</bdi>
                {ended && <Icon svg={endedIcon} />}
                <span class="visually-hidden">{ended ? words.ended : words.acting}</span>
              </p>
              <p>
                {hand.map(({ id, kind, frost }) => (
                  <span
                    key={id}
                    role="img"
                    aria-label={play.text.terms.name(kind)}
                    title={play.text.terms.name(kind)}
                    data-frozen={Boolean(frost)}
                  >
                    <GameIcon path={pictures[kind]} />
                  </span>
                ))}
              </p>
            </li>
          ),
      )}
    </ul>
  );
}
