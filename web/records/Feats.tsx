import "./Feats.css";
import earnedIcon from "lucide-static/icons/award.svg?raw";
import openIcon from "lucide-static/icons/circle-dashed.svg?raw";
import type { JSX } from "preact";
import { t } from "#shared/text/message.ts";
import { hasFeat } from "#web/device/feats.ts";
import { loadFeats } from "#web/games/feats.ts";
import { findEntry } from "#web/games/index.ts";
import { Fold } from "#web/ui/Fold.tsx";
import { Icon } from "#web/ui/Icon.tsx";
import { useLoaded } from "#web/ui/loaded.ts";

/** One game's feats, those that are earned first. */
export function Feats({ game }: { game: string }): JSX.Element | null {
  const load = () => Promise.all([loadFeats(game), findEntry(game)?.setup()]);
  const [common = [], setup] = useLoaded(load, game).value ?? [];
  const feats = [
    ...common.map(({ id, name, line }) => ({ name, line, earned: hasFeat(game, id) })),
    ...(setup?.default.feats?.() ?? []),
  ];
  if (feats.length === 0) return null;
  const done = feats.filter(({ earned }) => earned);
  return (
    <Fold
      class="feats"
      summary={t("Feats: {done} of {all}", { done: done.length, all: feats.length })}
    >
      <ul>
        {[...done, ...feats.filter(({ earned }) => !earned)].map(({ name, line, earned }) => (
          <li key={line} data-earned={earned}>
            <Icon svg={earned ? earnedIcon : openIcon} />
            <p>
              <strong>{name}</strong>
              <span class="visually-hidden">{earned ? t("Earned.") : t("Not yet earned.")}</span>
              <span class="dim">{line}</span>
            </p>
          </li>
        ))}
      </ul>
    </Fold>
  );
}
