import "./Picker.css";
import type { JSX } from "preact";
import { WORLD_IDS, worldOf } from "#shared/games/last-light/content/index.ts";
import type { OptionsProps } from "#web/table/game.ts";
import { GameIcon } from "../GameIcon.tsx";
import { isOpen, progress } from "../progress.ts";
import { TINTS } from "../tints.ts";
import type { Light } from "../types.ts";
import emblems from "./emblems.icons.json";

/** The host's unlocks decide which worlds there are. */
export function Picker({ text, options, onChange }: OptionsProps<Light>): JSX.Element {
  const words = text.panels.picker;
  return (
    <fieldset class="light-picker" aria-label={words.label}>
      {WORLD_IDS.map((world) => {
        const { won = 0, played = 0 } = progress.value.worlds[world] ?? {};
        const locked = onChange !== null && !isOpen(world);
        return (
          <button
            key={world}
            type="button"
            style={{ "--tint": TINTS[world].cloth }}
            aria-pressed={world === options.world}
            disabled={!onChange || locked}
            onClick={() => onChange?.({ world })}
          >
            <GameIcon path={emblems[world]} />
            <strong>{text.terms.worlds[world].name}</strong>
            <span>{text.terms.worlds[world].line}</span>
            <small>
              {locked ? words.locked(worldOf(world).sparks) : words.record(won, played)}
            </small>
          </button>
        );
      })}
      <p class="dim">{words.sparks(progress.value.sparks)}</p>
    </fieldset>
  );
}
