import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "#shared/text/message.ts";
import { BOT_PACES, CARD_THEMES, SPEEDS, settings, TEXT_SIZES } from "#web/device/settings.ts";
import { teachAgain } from "#web/device/taught.ts";
import { games } from "#web/games/index.ts";
import { loadSetup } from "#web/games/setup.ts";
import { playerName, setPlayerName } from "#web/identity.ts";
import { chooseLanguage, LANGUAGES, language } from "#web/language.ts";
import type { GameEntry } from "#web/table/game.ts";
import { text } from "#web/text.ts";
import { Button } from "#web/ui/Button.tsx";
import { Choice } from "#web/ui/Choice.tsx";
import { Dialog } from "#web/ui/Dialog.tsx";
import { useLoaded } from "#web/ui/loaded.ts";
import { NameField } from "#web/ui/NameField.tsx";
import { Toggle } from "#web/ui/Toggle.tsx";
import { toast } from "#web/ui/toast.tsx";
import { Volume } from "#web/ui/Volume.tsx";

interface Wording {
  label: string;
  help: string;
}

const toggle = (setting: Signal<boolean>, { label, help }: Wording): JSX.Element => (
  <Toggle
    label={label}
    help={help}
    checked={setting.value}
    onChange={(checked) => {
      setting.value = checked;
    }}
  />
);

const choice = <Value extends string>(
  setting: Signal<Value>,
  values: readonly Value[],
  { label, help, names }: Wording & { names: Record<Value, string> },
): JSX.Element => (
  <Choice
    label={label}
    help={help}
    value={setting.value}
    choices={values.map((value) => ({ value, label: names[value] }))}
    onChange={(value) => {
      setting.value = value;
    }}
  />
);

function restartCoach(): void {
  teachAgain();
  settings.coach.value = true;
  toast(t("The coach will start from the beginning."));
}

/** The name is saved when the typing is done, so that a table hears one change and not each key. */
function OwnName(): JSX.Element {
  const typed = useRef<string | null>(null);
  const save = (): void => {
    if (typed.current) setPlayerName(typed.current);
  };
  useEffect(() => save, []);
  return (
    <div onChange={save}>
      <NameField
        label={text.site.settings.name}
        initial={playerName()}
        onInput={(name) => {
          typed.current = name;
        }}
      />
    </div>
  );
}

function GameSettings({ entry }: { entry: GameEntry }): JSX.Element | null {
  const { value } = useLoaded(() => loadSetup(entry), entry);
  const Settings = value?.setup.Settings;
  if (!Settings) return null;
  return (
    <>
      <h3 class="field-heading">{entry.blurb().name}</h3>
      <Settings text={value.text} />
    </>
  );
}

export function SettingsDialog({ onClose }: { onClose(): void }): JSX.Element {
  const words = text.site.settings;
  const showDevices = (): void => {
    onClose();
    // Unlike the router, the browser also scrolls there on a page that is already open.
    location.assign("/you#devices");
  };
  return (
    <Dialog title={words.title} variant="drawer" onClose={onClose}>
      <OwnName />
      <Button onClick={showDevices}>{t("You on any device")}</Button>
      <Choice
        label={words.language}
        value={language}
        choices={LANGUAGES.map(({ code, name }) => ({ value: code, label: name }))}
        onChange={chooseLanguage}
      />
      {choice(settings.textSize, TEXT_SIZES, {
        label: t("Text size"),
        help: t("The table grows too, as far as the screen has room."),
        names: { normal: t("Standard"), large: t("Large"), largest: t("Largest") },
      })}
      {toggle(settings.sound, words.sound)}
      <Volume label={words.volume} setting={settings.volume} />
      {choice(settings.speed, SPEEDS, words.speed)}
      {choice(settings.botPace, BOT_PACES, words.botPace)}
      {toggle(settings.coach, {
        label: t("Coach"),
        help: t("Explains each thing in a game the first time that it matters."),
      })}
      <Button onClick={restartCoach}>{t("Teach me everything again")}</Button>
      <h3 class="field-heading">{words.cards}</h3>
      {choice(settings.cardTheme, CARD_THEMES, words.cardTheme)}
      {toggle(settings.fourColour, words.fourColour)}
      {toggle(settings.confirmCard, {
        label: t("Touch twice to play a card"),
        help: t("The first touch lifts a card in your hand. Dragging it out always plays it."),
      })}
      {toggle(settings.playsOnlyCard, {
        label: t("Play my only legal card"),
        help: t("In a game of tricks, when you have no choice."),
      })}
      {Object.entries(games).map(([id, entry]) => (
        <GameSettings key={id} entry={entry} />
      ))}
    </Dialog>
  );
}
