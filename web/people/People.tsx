/** Who is at the table, and all that can be done about it. */
import "./People.css";
import { nanoid } from "nanoid";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Seat } from "#shared/games/game.ts";
import type { Order } from "#shared/protocol/commands.ts";
import type { BenchedPlayer, Phase, Player, TableFrame } from "#shared/protocol/frames.ts";
import { TOKEN_LENGTH } from "#shared/protocol/table-id.ts";
import { t } from "#shared/text/message.ts";
import type { Connection } from "#web/connection/connection.ts";
import { order, reportRefusal } from "#web/connection/order.ts";
import { text } from "#web/text.ts";
import { Avatar } from "#web/ui/Avatar.tsx";
import { Button } from "#web/ui/Button.tsx";
import { copyText } from "#web/ui/clipboard.ts";
import { Dialog } from "#web/ui/Dialog.tsx";
import { faceOf } from "#web/ui/faces.ts";
import { hasConceded } from "./concession.ts";
import { Face } from "./Face.tsx";
import { GameChooser } from "./GameChooser.tsx";
import { Leave } from "./GiveUp.tsx";
import { LookDialog } from "./Look.tsx";
import { describeBenched, listMembers } from "./members.ts";
import { NameTable } from "./NameTable.tsx";
import { useNames } from "./names.ts";
import { QrCode } from "./QrCode.tsx";
import { IAm } from "./Returning.tsx";
import { ShowOnTv } from "./ShowOnTv.tsx";
import { TableSettingsForm } from "./TableSettingsForm.tsx";

/** Whether it is offered, its label, and what it sends. */
type Action = [boolean | undefined, string, Order];

const admission = (
  { visitor, member = "" }: Player | BenchedPlayer,
  { you }: TableFrame,
): Action => [
  you.host && visitor && member !== you.member,
  t("Add to the group"),
  { type: "admit", member },
];

/** In a game, only whoever is due can be nudged. Between games, anyone who is away. */
function nudging(player: Player | BenchedPlayer, { you }: TableFrame, awaited: boolean): Action {
  const { member = "" } = player;
  const other = Boolean(member && you.member) && member !== you.member;
  return [other && awaited, t("Nudge"), { type: "nudge", member }];
}

function actionsOnBenched(player: BenchedPlayer, table: TableFrame, phase: Phase): Action[] {
  const { member, sittingOut } = player;
  const own = member === table.you.member;
  return [
    [own && sittingOut, t("Count me in"), { type: "join" }],
    [own && !sittingOut, t("Sit out"), { type: "sitOut" }],
    nudging(player, table, phase !== "playing" && !player.present),
    admission(player, table),
    [table.you.host && !own, text.people.people.remove, { type: "dismiss", member }],
  ];
}

function actionsOn(
  seat: Seat,
  player: Player,
  table: TableFrame,
  phase: Phase,
  due: boolean,
): Action[] {
  const words = text.people.people;
  const { host, seat: own, claiming } = table.you;
  const person = player.bot === null;
  const other = seat !== own;
  return [
    nudging(player, table, phase === "playing" ? due : !player.present),
    [
      phase === "playing" &&
        person &&
        other &&
        (table.settings.clock === "day" ? player.lapsed : !player.present) &&
        !player.standIn &&
        (host || own !== null),
      words.standIn,
      { type: "standIn", seat },
    ],
    [
      own === null && (!person || !player.present),
      claiming === seat ? words.claiming : words.claim,
      { type: "claim", seat },
    ],
    [
      host && phase === "waiting",
      words.move,
      { type: "moveSeat", from: seat, to: (seat + 1) % table.seats.length },
    ],
    [!other && phase === "waiting", t("Sit out"), { type: "sitOut" }],
    admission(player, table),
    [host && person && other, words.passHost, { type: "passHost", seat }],
    [
      host && other && (person || phase === "waiting"),
      phase === "waiting" ? words.remove : words.replace,
      { type: "remove", seat },
    ],
  ];
}

function describe(player: Player, seat: Seat, table: TableFrame): string {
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
        <QrCode url={url} code="" />
        <input class="input" aria-label={words.privateLink} value={url} readOnly />
      </div>
    </Dialog>
  );
}

interface PeopleProps {
  connection: Connection;
  table: TableFrame;
  onClose(): void;
}

export function People({ connection, table, onClose }: PeopleProps): JSX.Element {
  const words = text.people.people;
  const names = useNames(table);
  const phase = connection.state.value?.phase ?? "waiting";
  const [next, open] = useState<"leave" | "look" | "name" | "tv" | null>(null);
  const member = table.you.member !== undefined;
  const bench = listMembers(table, names).filter(({ seat }) => seat === null);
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
    if (answer.ok) setPrivateLink(`${location.origin}/t/${table.id}#seat=${token}`);
  };
  if (privateLink) return <OtherDevice url={privateLink} onClose={onClose} />;
  const props = { connection, table, onClose };
  if (next === "leave") return <Leave {...props} />;
  if (next === "look") return <LookDialog {...props} />;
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
          const face = (
            <Avatar seat={seat} name={name} bot={player.bot !== null} portrait={faceOf(player)} />
          );
          return row(
            face,
            name,
            describe(player, seat, table),
            actionsOn(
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
        <Button
          onClick={() => copyText(`${location.origin}/t/${table.id}`, text.site.invite.copied)}
        >
          {text.site.invite.copy}
        </Button>
        <Button onClick={() => open("tv")}>{t("Show on TV")}</Button>
        {table.you.host && <Button onClick={() => open("name")}>{t("Name this table")}</Button>}
        {member && <Button onClick={() => open("look")}>{t("Your name and avatar")}</Button>}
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
