/** Who is at the table, and all that can be done about it. */
import "./People.css";
import { nanoid } from "nanoid";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Seat } from "#shared/games/game.ts";
import type { Order } from "#shared/protocol/commands.ts";
import type { Phase, Player, TableFrame } from "#shared/protocol/frames.ts";
import { TOKEN_LENGTH } from "#shared/protocol/table-id.ts";
import type { Connection } from "#web/connection/connection.ts";
import { order, reportRefusal } from "#web/connection/order.ts";
import { text } from "#web/text.ts";
import { Avatar } from "#web/ui/Avatar.tsx";
import { Button } from "#web/ui/Button.tsx";
import { copyText } from "#web/ui/clipboard.ts";
import { Dialog } from "#web/ui/Dialog.tsx";
import { hasConceded } from "./concession.ts";
import { GameChooser } from "./GameChooser.tsx";
import { Leave } from "./GiveUp.tsx";
import { useNames } from "./names.ts";
import { QrCode } from "./QrCode.tsx";
import { TableRules } from "./TableRules.tsx";

function actionsOn(seat: Seat, player: Player, table: TableFrame, phase: Phase): [string, Order][] {
  const words = text.people.people;
  const { host, seat: own, claiming } = table.you;
  const person = player.bot === null;
  const other = seat !== own;
  const actions: [boolean, string, Order][] = [
    [
      phase === "playing" &&
        person &&
        other &&
        !player.present &&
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
    [host && person && other, words.passHost, { type: "passHost", seat }],
    [
      host && other && (person || phase === "waiting"),
      phase === "waiting" ? words.remove : words.replace,
      { type: "remove", seat },
    ],
  ];
  return actions.filter(([offered]) => offered).map(([, label, command]) => [label, command]);
}

function describe(player: Player, seat: Seat, table: TableFrame): string {
  const { seats } = text.site;
  const words = text.people.people;
  const facts = [
    seat === table.you.seat && seats.you,
    player.host && seats.host,
    player.bot === null ? !player.present && seats.away : seats.bot,
    player.standIn && words.standingIn,
    player.conceding && (hasConceded(table, seat) ? words.conceded : words.offered),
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
  const [leaving, setLeaving] = useState(false);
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
  if (leaving) return <Leave connection={connection} table={table} onClose={onClose} />;
  return (
    <Dialog title={words.title} variant="drawer" class="people" onClose={onClose}>
      <ul>
        {table.seats.map(
          (player, seat) =>
            player && (
              <li key={seat} aria-label={names[seat]}>
                <Avatar seat={seat} name={names[seat] ?? ""} bot={player.bot !== null} />
                <p>
                  <bdi>{names[seat]}</bdi>{" "}
                  <small class="dim">{describe(player, seat, table)}</small>
                </p>
                <div>
                  {actionsOn(seat, player, table, phase).map(([label, command]) => (
                    <Button key={command.type} onClick={() => order(connection, command)}>
                      {label}
                    </Button>
                  ))}
                </div>
              </li>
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
        {seated && <Button onClick={offerSeat}>{words.otherDevice}</Button>}
        {seated && <Button onClick={() => setLeaving(true)}>{words.leave}</Button>}
      </div>
      {table.you.host && phase !== "playing" && (
        <GameChooser connection={connection} onChosen={onClose} />
      )}
      {phase !== "waiting" && <TableRules connection={connection} table={table} listing />}
    </Dialog>
  );
}
