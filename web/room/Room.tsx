import "./Room.css";
import rulesIcon from "lucide-static/icons/book-open.svg?raw";
import chooseIcon from "lucide-static/icons/chevron-down.svg?raw";
import editIcon from "lucide-static/icons/pencil.svg?raw";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Names } from "#shared/games/words.ts";
import { t } from "#shared/text/message.ts";
import { seatNames } from "#shared/text/names.ts";
import type { ConnectedTable } from "#web/connection/connection.ts";
import { Page } from "#web/frame/Page.tsx";
import { type LoadedSetup, loadSetup } from "#web/games/setup.ts";
import type { GameEntry } from "#web/table/game.ts";
import { text } from "#web/text.ts";
import { Button } from "#web/ui/Button.tsx";
import { Icon } from "#web/ui/Icon.tsx";
import { Lazy } from "#web/ui/Lazy.tsx";
import { useLoaded } from "#web/ui/loaded.ts";
import { Invite } from "./Invite.tsx";
import { preloadTable } from "./preload.ts";
import { Seats } from "./Seats.tsx";
import { StartBar } from "./StartBar.tsx";
import { TableOptions } from "./TableOptions.tsx";

/** What each part of the waiting room is given. */
export interface RoomProps extends ConnectedTable {
  entry: GameEntry;
  /** Undefined for a moment: the room is usable before the game's own parts arrive. */
  game: LoadedSetup | undefined;
  names: Names;
}

const loadTools = async () => (await import("#web/people/RoomTools.tsx")).RoomTools;
const loadIntroduction = async () => (await import("#web/people/NameAndAvatar.tsx")).Introduction;
const loadChooser = async () => (await import("#web/people/GameChooser.tsx")).GameChooserDialog;
const loadNaming = async () => (await import("#web/people/NameTable.tsx")).NameTable;
const loadRulesDrawer = async () => (await import("#web/frame/RulesText.tsx")).RulesDrawer;

/** The game's name, which the host can touch to choose another. */
function GameName({ connection, table, name }: ConnectedTable & { name: string }): JSX.Element {
  const [choosing, setChoosing] = useState(false);
  if (!table.you.host) return <h1>{name}</h1>;
  return (
    <>
      <h1>
        <button
          type="button"
          class="room-name"
          title={t("Change the game")}
          aria-haspopup="dialog"
          onClick={() => setChoosing(true)}
        >
          {name}
          <Icon svg={chooseIcon} />
        </button>
      </h1>
      {choosing && (
        <Lazy load={loadChooser} props={{ connection, onClose: () => setChoosing(false) }} />
      )}
    </>
  );
}

/** The group's name, which the host can touch to change. */
function GroupName({ connection, table }: ConnectedTable): JSX.Element {
  const words = text.site.room;
  const [naming, setNaming] = useState(false);
  if (connection.local) return <>{words.onThisDevice}</>;
  if (!table.you.host) return <bdi>{table.name ?? words.title}</bdi>;
  return (
    <>
      <button
        type="button"
        class="room-name"
        title={t("Name this table")}
        onClick={() => setNaming(true)}
      >
        <bdi>{table.name ?? t("Name this table")}</bdi>
        <Icon svg={editIcon} />
      </button>
      {naming && (
        <Lazy load={loadNaming} props={{ connection, table, onClose: () => setNaming(false) }} />
      )}
    </>
  );
}

export function Room(props: Omit<RoomProps, "game" | "names">): JSX.Element {
  const { connection, table, entry } = props;
  const words = text.site.room;
  const [rulesOpen, setRulesOpen] = useState(false);
  const game = useLoaded(() => loadSetup(entry), entry).value;
  useEffect(() => void (game && preloadTable(entry)), [game]);
  const room = { ...props, game, names: seatNames(table.seats, text, game?.text.characters) };
  const { name } = entry.blurb();
  const invite = <Invite key="invite" {...room} />;
  const introduction = (
    <Lazy key="introduction" load={loadIntroduction} props={{ connection, table, inRoom: true }} />
  );
  return (
    <Page title={table.name ?? name}>
      <div class="room">
        <div class="room-title">
          <GameName connection={connection} table={table} name={name} />
          <div class="room-facts dim">
            <GroupName connection={connection} table={table} />
            {table.watchers > 0 && ` · ${words.watchers(table.watchers)}`}
          </div>
          <div class="room-tools">
            <Lazy load={loadTools} props={{ connection, table }} />
            <Button variant="quiet" icon={rulesIcon} onClick={() => setRulesOpen(true)}>
              {text.site.rules}
            </Button>
          </div>
        </div>
        {/* A host has come to send the link, and a guest has just used it. */}
        {!connection.local && (table.you.host ? [invite, introduction] : [introduction, invite])}
        <Seats {...room} />
        {game && <TableOptions {...room} game={game} />}
        <StartBar {...room} />
      </div>
      {rulesOpen && (
        <Lazy
          load={loadRulesDrawer}
          props={{ game: table.game, onClose: () => setRulesOpen(false) }}
        />
      )}
    </Page>
  );
}
