import "./Picker.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { WORLD_IDS, type WorldId } from "#shared/games/last-light/content/index.ts";
import { owns, recordIn, sparksOf, UNLOCKS } from "#shared/games/last-light/progress.ts";
import { difficultyLines } from "#shared/games/last-light/text/lasting.ts";
import { range } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import type { OptionsProps } from "#web/table/game.ts";
import { Told } from "#web/table/Told.tsx";
import { Choice } from "#web/ui/Choice.tsx";
import { Toggle } from "#web/ui/Toggle.tsx";
import { landscapeArt } from "../art/landscape.ts";
import { Purchase, shortfall } from "../journey/Purchase.tsx";
import { Painted } from "../Painted.tsx";
import { progress } from "../progress.ts";
import type { LastLight } from "../types.ts";

function World({
  text,
  options,
  onChange,
  world,
}: OptionsProps<LastLight> & { world: WorldId }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const { name, line } = text.terms.worlds[world];
  const { won, played } = recordIn(progress.value, world);
  const unlock =
    onChange && !owns(progress.value, world) ? UNLOCKS.find(({ id }) => id === world) : undefined;
  const choose = (): void => onChange?.({ world, ...(options.short && { short: true }) });
  return (
    <>
      <Told
        class="light-world"
        tip={t("{name}. {line}", { name, line })}
        aria-pressed={world === options.world}
        barred={unlock && shortfall(unlock.cost)}
        act={onChange ? (unlock ? () => setAsking(true) : choose) : undefined}
      >
        <Painted
          class="light-thumb"
          art={landscapeArt(world, {
            night: unlock !== undefined,
            beacon: won > 0 ? "blazing" : undefined,
          })}
        />
        <strong>{name}</strong>{" "}
        <small>
          {unlock
            ? t("Unlock: {cost, plural, one {# spark} other {# sparks}}", { cost: unlock.cost })
            : text.panels.picker.record(won, played)}
        </small>
      </Told>
      {asking && unlock && (
        <Purchase
          unlock={unlock}
          name={name}
          line={line}
          onBought={choose}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

/** The host's unlocks decide which worlds and difficulties there are. The others see the choice. */
export function Picker(props: OptionsProps<LastLight>): JSX.Element {
  const { text, options, onChange } = props;
  const { world, difficulty = 0 } = options;
  const open = onChange ? recordIn(progress.value, world).open : difficulty;
  const help = difficultyLines(difficulty);
  return (
    <div class="light-picker">
      <fieldset aria-label={t("World")}>
        {(onChange ? WORLD_IDS : [world]).map((each) => (
          <World key={each} {...props} world={each} />
        ))}
      </fieldset>
      <p>
        <strong>{text.terms.worlds[world].name}.</strong> {text.terms.worlds[world].line}
      </p>
      <Toggle
        label={t("Short run")}
        help={t(
          "One brief act and a weaker Beacon, in about five minutes. It opens no difficulty.",
        )}
        checked={options.short ?? false}
        disabled={!onChange}
        onChange={(short) => onChange?.({ ...options, short })}
      />
      {open > 0 ? (
        <Choice
          label={t("Difficulty")}
          help={help.join(" ") || t("The usual run. Each win opens the next difficulty.")}
          value={difficulty}
          choices={range(open + 1).map((value) => ({ value, label: String(value) }))}
          disabled={!onChange}
          onChange={(level) => onChange?.({ ...options, difficulty: level })}
        />
      ) : (
        onChange && <p class="dim">{t("Win here to open the first of ten difficulties.")}</p>
      )}
      {onChange && <p class="dim">{text.panels.picker.sparks(sparksOf(progress.value))}</p>}
    </div>
  );
}
