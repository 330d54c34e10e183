import "./TableOptions.css";
import type { JSX } from "preact";
import { isSame } from "#shared/same.ts";
import { order } from "#web/connection/order.ts";
import type { LoadedSetup } from "#web/games/setup.ts";
import type { Preset } from "#web/table/game.ts";
import { text } from "#web/text.ts";
import { Choice } from "#web/ui/Choice.tsx";
import { useDraft } from "#web/ui/draft.ts";
import { Fold } from "#web/ui/Fold.tsx";
import { Lazy } from "#web/ui/Lazy.tsx";
import { Toggle } from "#web/ui/Toggle.tsx";
import type { RoomProps } from "./Room.tsx";

const loadSettingsForm = async () =>
  (await import("#web/people/TableSettingsForm.tsx")).TableSettingsForm;

interface PresetsProps {
  presets: Preset<unknown>[];
  options: unknown;
  onChange(options: unknown): void;
}

function Presets({ presets, options, onChange }: PresetsProps): JSX.Element {
  const words = text.site.options;
  const chosen = presets.find((preset) => isSame(preset.options, options));
  return (
    <Choice
      label={words.preset}
      help={chosen?.help ?? words.custom}
      value={chosen}
      choices={presets.map((preset) => ({ value: preset, label: preset.name }))}
      onChange={(preset) => onChange(preset?.options)}
    />
  );
}

export function TableOptions({
  connection,
  table,
  game,
}: RoomProps & { game: LoadedSetup }): JSX.Element | null {
  const words = text.site.options;
  const { setup } = game;
  const { host } = table.you;
  const [options, setOptions] = useDraft(table.options, (options) =>
    order(connection, { type: "configure", options }),
  );
  const [listed, setListed] = useDraft(table.settings.listed, (listed) =>
    order(connection, { type: "configure", listed }),
  );
  const presets = setup.presets(options, game.text);
  const form = setup.Options && (
    <setup.Options text={game.text} options={options} onChange={host ? setOptions : null} />
  );
  if (connection.local && !form) return null;
  return (
    <section class="panel table-options" aria-label={words.title}>
      <h2>{words.title}</h2>
      <ul class="table-summary">
        {setup.summary(options, game.text).map((fact) => (
          <li key={fact}>{fact}</li>
        ))}
        {listed && !host && <li>{words.public}</li>}
      </ul>
      {host && presets.length > 0 && (
        <Presets presets={presets} options={options} onChange={setOptions} />
      )}
      {presets.length === 0 && form}
      {(presets.length > 0 || !connection.local) && (
        <Fold summary={words.all}>
          {!host && <p class="field-help">{words.hostOnly}</p>}
          {presets.length > 0 && form}
          {!connection.local && <Lazy load={loadSettingsForm} props={{ connection, table }} />}
        </Fold>
      )}
      {host && !connection.local && (
        <Toggle {...words.listed} checked={listed} onChange={setListed} />
      )}
    </section>
  );
}
