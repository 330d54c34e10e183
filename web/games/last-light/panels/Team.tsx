import "./Team.css";
import endedIcon from "lucide-static/icons/check.svg?raw";
import type { JSX } from "preact";
import { lineOf } from "#shared/games/last-light/text/lasting.ts";
import { at } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import type { PlayProps } from "#web/table/game.ts";
import { Told } from "#web/table/Told.tsx";
import { Avatar } from "#web/ui/Avatar.tsx";
import { faceOf } from "#web/ui/faces.ts";
import { Icon } from "#web/ui/Icon.tsx";
import { GameIcon } from "../GameIcon.tsx";
import { pictureOf } from "../pictures.ts";
import type { LastLight } from "../types.ts";
import { windowsFor } from "../windows.ts";

function Mate({ play, seat }: PlayProps<LastLight> & { seat: number }): JSX.Element {
  const { terms, panels } = play.text;
  const { hand, ended, energy, traveller } = at(windowsFor(play).picture.value.players, seat);
  const name = at(play.names.value, seat);
  const player = at(play.players.value, seat);
  const state = ended ? panels.team.ended : panels.team.acting;
  const holding = t(
    "{name} ({state}) has {energy} energy and {cardsCount, plural, =0 {no cards} other {{cards, list}}}.",
    {
      name,
      state,
      energy,
      cards: hand.map(({ kind }) => terms.name(kind)),
    },
  );
  const knack =
    traveller && t("{name}: {help}", { name: terms.name(traveller), help: lineOf(traveller) });
  return (
    <Told tip={knack ? `${holding} ${knack}` : holding}>
      <Avatar
        seat={seat}
        name={name}
        bot={player.bot !== null}
        portrait={faceOf(player)}
        size={24}
      />
      <bdi class="ellipsis" aria-hidden="true">
        {name}
      </bdi>
      <span class="visually-hidden">{holding}</span>
      {ended && <Icon svg={endedIcon} />}
      <span class="light-held">
        {hand.map(({ id, kind, frost }) => (
          <span key={id} data-frozen={Boolean(frost)}>
            <GameIcon path={pictureOf(kind)} />
          </span>
        ))}
      </span>
    </Told>
  );
}

type TeamProps = PlayProps<LastLight> & { style?: string; inBar?: boolean };

/** The other seats: their hands, and whether they have ended the turn. */
export function Team({ play, style, inBar }: TeamProps): JSX.Element {
  const view = windowsFor(play).picture.value;
  return (
    <ul
      class="light-team"
      data-in-bar={inBar}
      style={style}
      aria-label={play.text.panels.team.title}
    >
      {view.players.map(
        (_, seat) =>
          seat !== view.seat && (
            <li key={seat}>
              <Mate play={play} seat={seat} />
            </li>
          ),
      )}
    </ul>
  );
}
