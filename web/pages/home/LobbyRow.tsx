import watchIcon from "lucide-static/icons/eye.svg?raw";
import type { JSX } from "preact";
import type { TableSummary } from "#shared/protocol/api.ts";
import { t } from "#shared/text/message.ts";
import { seatNames } from "#shared/text/names.ts";
import { loadSetup } from "#web/games/setup.ts";
import type { GameEntry } from "#web/table/game.ts";
import { text } from "#web/text.ts";
import { Avatar } from "#web/ui/Avatar.tsx";
import { Cover } from "#web/ui/Cover.tsx";
import { Icon } from "#web/ui/Icon.tsx";
import { useLoaded } from "#web/ui/loaded.ts";

interface RowProps {
  table: TableSummary;
  entry: GameEntry;
  now: number;
}

export function LobbyRow({ table, entry, now }: RowProps): JSX.Element {
  const words = text.site.lobby;
  const game = useLoaded(() => loadSetup(entry), entry).value;
  const names = seatNames(table.seats, text, game?.text.characters);
  const gameName = entry.blurb().name;
  const firstPerson = table.seats.find((seat) => seat?.name)?.name;
  const taken = table.seats.filter(Boolean).length;
  const facts = [
    table.phase === "waiting" ? words.seated(taken, table.seats.length) : words.phases[table.phase],
    words.age(Math.floor((now - table.createdAt) / 60_000)),
    ...(table.clock === "off"
      ? []
      : [table.clock === "day" ? t("A day a turn") : text.people.rules.clock.label]),
    ...(game?.setup.summary(table.options, game.text) ?? []),
  ];
  const title = `lobby-${table.id}`;
  return (
    <li class="lobby-row">
      <Cover src={entry.cover} />
      <div class="lobby-about">
        <h3 class="ellipsis" id={title}>
          {firstPerson ? words.tableOf(gameName, firstPerson) : gameName}
        </h3>
        <p>{facts.join(" · ")}</p>
      </div>
      <div class="lobby-seats" title={names.filter(Boolean).join(", ")}>
        {table.seats.map((player, seat) =>
          player ? (
            <Avatar
              key={seat}
              seat={seat}
              name={names[seat] ?? ""}
              bot={player.bot !== null}
              portrait={game?.setup.portraits?.[player.bot ?? ""]}
            />
          ) : (
            table.open && <span key={seat} class="avatar lobby-free" />
          ),
        )}
      </div>
      <div class="lobby-actions">
        <a
          class={table.open ? "button button-quiet button-icon" : "button button-secondary"}
          href={`/t/${table.id}?watch`}
          title={words.watch}
          aria-label={words.watch}
          aria-describedby={title}
        >
          {table.open ? <Icon svg={watchIcon} /> : words.watch}
        </a>
        {table.open && (
          <a class="button button-primary" href={`/t/${table.id}`} aria-describedby={title}>
            {words.join}
          </a>
        )}
      </div>
    </li>
  );
}
