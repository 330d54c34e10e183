import "./TopBar.css";
import rulesIcon from "lucide-static/icons/book-open.svg?raw";
import breakIcon from "lucide-static/icons/coffee.svg?raw";
import leaveIcon from "lucide-static/icons/door-open.svg?raw";
import menuIcon from "lucide-static/icons/ellipsis-vertical.svg?raw";
import watchingIcon from "lucide-static/icons/eye.svg?raw";
import concedeIcon from "lucide-static/icons/flag.svg?raw";
import homeIcon from "lucide-static/icons/house.svg?raw";
import keysIcon from "lucide-static/icons/keyboard.svg?raw";
import movesIcon from "lucide-static/icons/list.svg?raw";
import standingsIcon from "lucide-static/icons/medal.svg?raw";
import settingsIcon from "lucide-static/icons/settings.svg?raw";
import textIcon from "lucide-static/icons/type.svg?raw";
import peopleIcon from "lucide-static/icons/users.svg?raw";
import soundIcon from "lucide-static/icons/volume-2.svg?raw";
import mutedIcon from "lucide-static/icons/volume-x.svg?raw";
import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { t } from "#shared/text/message.ts";
import { order } from "#web/connection/order.ts";
import { settings } from "#web/device/settings.ts";
import { RulesDrawer } from "#web/frame/RulesText.tsx";
import { ChatButton } from "#web/people/Chat.tsx";
import { SettingsDialog } from "#web/settings/SettingsDialog.tsx";
import { text } from "#web/text.ts";
import { Button, IconButton } from "#web/ui/Button.tsx";
import { Dialog } from "#web/ui/Dialog.tsx";
import { Icon } from "#web/ui/Icon.tsx";
import { useKey } from "#web/ui/keys.ts";
import { Lazy } from "#web/ui/Lazy.tsx";
import { Aids } from "./Aids.tsx";
import { KeyList } from "./KeyList.tsx";
import { MoveList } from "./MoveList.tsx";
import type { Session } from "./session.ts";

/** The dialogs that need a connection. Each is fetched when it is first opened. */
const TABLE_DIALOGS = {
  people: async () => (await import("#web/people/People.tsx")).People,
  standings: async () => (await import("#web/people/HistoryDialog.tsx")).HistoryDialog,
  concede: async () => (await import("#web/people/GiveUp.tsx")).Concede,
  leave: async () => (await import("#web/people/GiveUp.tsx")).Leave,
};

/** A game's drawer is known by its place in the list. */
type Panel = "moves" | "rules" | "keys" | "settings" | keyof typeof TABLE_DIALOGS | number;

const isAboutTable = (panel: Panel | null): panel is keyof typeof TABLE_DIALOGS =>
  panel !== null && panel in TABLE_DIALOGS;

export function toggleTextTable(): void {
  settings.textTable.value = !settings.textTable.value;
}

interface TopBarProps {
  id: string;
  name: string;
  session: Session;
}

export function TopBar({ id, name, session }: TopBarProps): JSX.Element {
  const { game, play, connection } = session;
  const table = session.source.table.value;
  const online = connection && !connection.local;
  const { seat, phase } = play.latest.value;
  const words = text.table;
  const menu = useId();
  const [menuUsed, setMenuUsed] = useState(false);
  const [open, setOpen] = useState<Panel | null>(null);
  const close = (): void => setOpen(null);
  useKey("?", () => setOpen("keys"));

  const sound = {
    icon: settings.sound.value ? soundIcon : mutedIcon,
    label: settings.sound.value ? words.mute : words.unmute,
    onClick: (): void => {
      settings.sound.value = !settings.sound.value;
    },
  };
  const { people } = text.people;
  const labels = {
    ...words,
    people: people.title,
    concede: people.concede,
    leave: people.leave,
    standings: text.records.group.title,
  };
  const opens = (panel: Exclude<Panel, number>, icon: string) => ({
    icon,
    label: labels[panel],
    onClick: () => setOpen(panel),
  });
  const mayConcede = phase === "playing" && seat !== null && !table?.seats[seat]?.conceding;
  const inGame = online && phase === "playing" && seat !== null;
  const askForBreak = {
    icon: breakIcon,
    label: t("Ask for a break"),
    onClick: () => connection && void order(connection, { type: "takeBreak", agree: true }),
  };
  const items = [
    ...(online ? [opens("people", peopleIcon)] : []),
    ...(connection ? [opens("standings", standingsIcon)] : []),
    opens("moves", movesIcon),
    opens("rules", rulesIcon),
    sound,
    opens("settings", settingsIcon),
    {
      icon: textIcon,
      label: settings.textTable.value ? words.hideText : words.showText,
      onClick: toggleTextTable,
    },
    opens("keys", keysIcon),
    ...(inGame && !table?.break ? [askForBreak] : []),
    ...(inGame ? [opens("leave", leaveIcon)] : []),
    ...(connection && mayConcede ? [opens("concede", concedeIcon)] : []),
  ];
  const drawer = (title: string, body: ComponentChildren): JSX.Element => (
    <Dialog title={title} variant="drawer" onClose={close}>
      {body}
    </Dialog>
  );
  const chosen = typeof open === "number" ? game.drawers[open] : undefined;
  return (
    <header class="table-bar">
      <a
        class="button button-quiet button-icon"
        href="/"
        aria-label={words.home}
        title={words.home}
      >
        <Icon svg={homeIcon} />
      </a>
      <div class="table-title">
        <h1>
          {name}
          {(seat === null || Boolean(table?.watchers)) && (
            <span class="table-watching" title={text.site.room.watchers(table?.watchers ?? 0)}>
              <Icon svg={watchingIcon} />
              {seat === null ? words.watching : table?.watchers}
            </span>
          )}
        </h1>
        {game.Progress && <game.Progress play={play} />}
      </div>
      {connection && <Aids id={id} session={session} connection={connection} />}
      {online && <ChatButton connection={connection} />}
      {game.drawers.map(({ icon, label, pinned, lit }, index) => (
        <IconButton
          key={icon}
          icon={icon}
          label={label(play.text)}
          class={pinned ? "table-pinned" : ""}
          data-lit={lit?.(play)}
          onClick={() => setOpen(index)}
        />
      ))}
      <IconButton class="table-wide-only" {...sound} />
      <IconButton class="table-rules" {...opens("rules", rulesIcon)} />
      <IconButton icon={menuIcon} label={words.menu} popovertarget={menu} />
      <nav
        id={menu}
        class="table-menu"
        popover="auto"
        aria-label={words.menu}
        onBeforeToggle={() => setMenuUsed(true)}
      >
        <a class="button button-quiet" href="/">
          <Icon svg={homeIcon} />
          {words.home}
        </a>
        {menuUsed &&
          items.map(({ label, ...item }, index) => (
            <Button
              key={index}
              variant="quiet"
              popovertarget={menu}
              popovertargetaction="hide"
              {...item}
            >
              {label}
            </Button>
          ))}
      </nav>

      {chosen && drawer(chosen.label(play.text), <chosen.Panel play={play} />)}
      {open === "moves" && drawer(words.moves, <MoveList session={session} />)}
      {open === "rules" && <RulesDrawer game={id} onClose={close} />}
      {open === "keys" && drawer(words.keys, <KeyList keys={game.keys(play.text)} />)}
      {open === "settings" && <SettingsDialog onClose={close} />}
      {connection && table && isAboutTable(open) && (
        <Lazy load={TABLE_DIALOGS[open]} props={{ connection, table, onClose: close }} />
      )}
    </header>
  );
}
