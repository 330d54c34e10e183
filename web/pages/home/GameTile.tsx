import "./GameTile.css";
import rulesIcon from "lucide-static/icons/book-open.svg?raw";
import clockIcon from "lucide-static/icons/clock.svg?raw";
import deviceIcon from "lucide-static/icons/smartphone.svg?raw";
import playersIcon from "lucide-static/icons/users.svg?raw";
import quickIcon from "lucide-static/icons/zap.svg?raw";
import type { JSX } from "preact";
import { text } from "#web/text.ts";
import { Icon } from "#web/ui/Icon.tsx";
import { quickMatch, setUpHere } from "../launch.ts";
import { type GameProps, LaunchButton, PlayButtons } from "../PlayButtons.tsx";

export function GameTile({ game, entry }: GameProps): JSX.Element {
  const { name, line } = entry.blurb();
  const words = text.site.home;
  return (
    <li class="tile">
      <article class="panel" aria-label={name}>
        <img src={entry.cover} alt="" />
        <div class="tile-body">
          <h2>{name}</h2>
          <p class="tile-facts">
            <span>
              <Icon svg={playersIcon} /> {words.players(entry.seating.min, entry.seating.max)}
            </span>
            <span>
              <Icon svg={clockIcon} /> {words.minutes(entry.minutes)}
            </span>
          </p>
          <p class="tile-line">{line}</p>
          <PlayButtons game={game} entry={entry} />
          <div class="tile-more">
            <LaunchButton
              game={game}
              entry={entry}
              launcher={quickMatch}
              variant="quiet"
              icon={quickIcon}
            >
              {words.quickMatch}
            </LaunchButton>
            <a class="button button-quiet" href={`/rules/${game}`}>
              <Icon svg={rulesIcon} />
              {text.site.rules}
            </a>
            <LaunchButton
              game={game}
              entry={entry}
              launcher={setUpHere}
              variant="quiet"
              icon={deviceIcon}
            >
              {words.setUpHere}
            </LaunchButton>
            {entry.pages?.map(({ path, name }) => (
              <a key={path} class="button button-quiet" href={`/games/${game}/${path}`}>
                {name()}
              </a>
            ))}
          </div>
        </div>
      </article>
    </li>
  );
}
