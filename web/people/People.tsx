/** Who is at the table, and all that can be done about it. */
import "./People.css";
import { nanoid } from "nanoid";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Seat } from "#shared/games/game.ts";
import type { BenchedPlayer, Player, TableFrame } from "#shared/protocol/frames.ts";
import { TOKEN_LENGTH } from "#shared/protocol/table-id.ts";
import { t } from "#shared/text/message.ts";
import type { ConnectedTable } from "#web/connection/connection.ts";
import { order, reportRefusal } from "#web/connection/order.ts";
import { tableUrl } from "#web/device/visits.ts";
import { text } from "#web/text.ts";
import { Button } from "#web/ui/Button.tsx";
import { copyText } from "#web/ui/clipboard.ts";
import { Dialog } from "#web/ui/Dialog.tsx";
import { PlayerAvatar } from "#web/ui/PlayerAvatar.tsx";
import { type Action, actionsOnBenched, actionsOnSeated } from "./actions.ts";
import { hasConceded } from "./concession.ts";
import { Face } from "./Face.tsx";
import { GameChooser } from "./GameChooser.tsx";
import { Leave } from "./GiveUp.tsx";
import { describeBenched, listBench } from "./members.ts";
import { NameAndAvatarDialog } from "./NameAndAvatar.tsx";
import { NameTable } from "./NameTable.tsx";
import { useNames } from "./names.ts";
import { QrCode } from "./QrCode.tsx";
import { IAm } from "./Returning.tsx";
import { ShowOnTv } from "./ShowOnTv.tsx";
import { TableSettingsForm } from "./TableSettingsForm.tsx";

function describeSeated(player: Player, seat: Seat, table: TableFrame): string {
  const { seats } = text.site;
  const words = text.people.people;
  const facts = [
    seat === table.you.seat && seats.you,
    player.host && seats.host,
    player.bot === null ? !player.present && seats.away : seats.bot,
    player.visitor && t("Visitor"),
    player.standIn && words.standingIn,
    player.conceding && (hasConceded(table, seat) ? words.conceded : words.offered),
  ];
  return facts.filter(Boolean).join(" · ");
}

function describeOnBench(player: BenchedPlayer, { you }: TableFrame): string {
  const { seats } = text.site;
  const facts = [
    player.member === you.member && seats.you,
    player.host && seats.host,
    player.visitor && t("Visitor"),
    describeBenched(player),
  ];
  return facts.filter(Boolean).join(" · ");
}

/** A dialog of its own, so that the only link to copy is the private one. */
function OtherDevice({ url, onClose }: { url: string; onClose(): void }): JSX.Element {
  const words = text.people.people;
  const footer = (
    <Button variant="primary" onClick={() => copyText(url)}>
      {text.site.invite.copy}
    </Button>
  );
  return (
    <Dialog title={words.otherDevice} footer={footer} onClose={onClose}>
      <div class="people-link">
        <p class="dim">{words.otherDeviceHelp}</p>
        <QrCode url={url} />
        <input class="input" aria-label={words.privateLink} value={url} readOnly />
      </div>
    </Dialog>
  );
}

interface PeopleProps extends ConnectedTable {
  onClose(): void;
}

export function People({ connection, table, onClose }: PeopleProps): JSX.Element {
  const words = text.people.people;
  const names = useNames(table);
  const phase = connection.state.value?.phase ?? "waiting";
  const [next, open] = useState<"leave" | "avatar" | "name" | "tv" | null>(null);
  const member = table.you.member !== undefined;
  const bench = listBench(table, names);
  const seated = table.you.seat !== null;
  const [privateLink, setPrivateLink] = useState<string | null>(null);
  // What becomes of the viewer's own seat is told at the table, which this would hide.
  const standing = `${seated} ${table.you.claiming}`;
  const [opening] = useState(standing);
  useEffect(() => void (standing !== opening && onClose()), [standing]);

  const offerSeat = async (): Promise<void> => {
    const token = nanoid(TOKEN_LENGTH);
    const answer = await connection.send({ type: "offerSeat", token });
    reportRefusal(answer);
    // The token is in the fragment, which no browser sends to a server or in a referrer.
    if (answer.ok) setPrivateLink(`${tableUrl(table.id)}#seat=${token}`);
  };
  if (privateLink) return <OtherDevice url={privateLink} onClose={onClose} />;
  const props = { connection, table, onClose };
  if (next === "leave") return <Leave {...props} />;
  if (next === "avatar") return <NameAndAvatarDialog {...props} />;
  if (next === "name") return <NameTable {...props} />;
  if (next === "tv") return <ShowOnTv id={table.id} onClose={onClose} />;

  const row = (face: JSX.Element, name: string, facts: string, actions: Action[]): JSX.Element => (
    <li key={name} aria-label={name}>
      {face}
      <p>
        <bdi>{name}</bdi> <small class="dim">{facts}</small>
      </p>
      <div>
        {actions.map(
          ([offered, label, command]) =>
            offered && (
              <Button key={command.type} onClick={() => order(connection, command)}>
                {label}
              </Button>
            ),
        )}
      </div>
    </li>
  );
  return (
    <Dialog title={words.title} variant="drawer" class="people" onClose={onClose}>
      <ul>
        {table.seats.map((player, seat) => {
          const name = names[seat] ?? "";
          if (!player) return null;

          return row(
            <PlayerAvatar seat={seat} name={name} player={player} />,
            name,
            describeSeated(player, seat, table),
            actionsOnSeated(
              seat,
              player,
              table,
              phase,
              connection.state.value?.waitingOn.includes(seat) ?? false,
            ),
          );
        })}
      </ul>
      {bench.length > 0 && <h3>{t("On the bench")}</h3>}
      <ul>
        {bench.map((each) =>
          row(
            <Face {...each} />,
            each.name,
            describeOnBench(each, table),
            actionsOnBenched(each, table, phase),
          ),
        )}
      </ul>
      {table.watchers > 0 && <p class="dim">{text.site.room.watchers(table.watchers)}</p>}
      <div class="people-own">
        <Button onClick={() => copyText(tableUrl(table.id), text.site.invite.copied)}>
          {text.site.invite.copy}
        </Button>
        <Button onClick={() => open("tv")}>{t("Show on TV")}</Button>
        {table.you.host && <Button onClick={() => open("name")}>{t("Name this table")}</Button>}
        {member && <Button onClick={() => open("avatar")}>{t("Your name and avatar")}</Button>}
        {seated && <Button onClick={offerSeat}>{words.otherDevice}</Button>}
        <IAm connection={connection} table={table} />
        {member && <Button onClick={() => open("leave")}>{words.leave}</Button>}
      </div>
      {table.you.host && phase !== "playing" && (
        <GameChooser connection={connection} onChosen={onClose} />
      )}
      {phase !== "waiting" && <TableSettingsForm connection={connection} table={table} listing />}
    </Dialog>
  );
}
