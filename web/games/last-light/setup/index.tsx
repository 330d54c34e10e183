import { FEATS, featProgress } from "#shared/games/last-light/feats.ts";
import { describeFeat } from "#shared/games/last-light/text/feats.ts";
import type { GameSetup } from "#web/table/game.ts";
import { Choice } from "#web/ui/Choice.tsx";
import { Volume } from "#web/ui/Volume.tsx";
import { CONFIRMATIONS, confirmation, musicVolume } from "../preferences.ts";
import { progress, recordRun, usualOptions } from "../progress.ts";
import type { LastLight } from "../types.ts";
import { Picker } from "./Picker.tsx";

const setup: GameSetup<LastLight> = {
  presets: () => [],
  summary: (options, text) => [text.panels.run(options)],
  Options: Picker,
  Settings: ({ text }) => {
    const { confirm, music } = text.panels.settings;
    return (
      <>
        <Choice
          label={confirm.label}
          help={confirm.help}
          value={confirmation.value}
          choices={CONFIRMATIONS.map((value) => ({ value, label: confirm.names[value] }))}
          onChange={(value) => {
            confirmation.value = value;
          }}
        />
        <Volume label={music} setting={musicVolume} />
      </>
    );
  },
  finished: recordRun,
  feats: () =>
    FEATS.map(({ id, goal }) => ({
      ...describeFeat(id),
      earned: featProgress(progress.value, id) === goal,
    })),
  opponents: () => [],
  usualOptions,
};

export default setup;
