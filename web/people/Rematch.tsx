/** Who will play again after a game, and the viewer's own say in it. */
import rematchIcon from "lucide-static/icons/rotate-ccw.svg?raw";
import type { JSX } from "preact";
import type { Names } from "#shared/games/words.ts";
import type { Order } from "#shared/protocol/commands.ts";
import type { Player, TableFrame } from "#shared/protocol/frames.ts";
import type { Connection } from "#web/connection/connection.ts";
import { order } from "#web/connection/order.ts";
import { text } from "#web/text.ts";
import { Button } from "#web/ui/Button.tsx";
import { useLasting } from "#web/ui/lasting.ts";
import { AWAY_MS, peopleWho } from "./names.ts";

interface Props {
  source: Pick<Connection, "send">;
  table: TableFrame;
  names: Names;
}

const hasAccepted = ({ seats, you }: TableFrame): boolean =>
  you.seat === null ? you.joining === true : seats[you.seat]?.wantsRematch === true;

const undecided = ({ wantsRematch }: Player): boolean => !wantsRematch;

/** Empty while nobody has asked for anything. */
export function describeRematch(table: TableFrame, names: Names): string {
  const { ending } = text.table;
  const { next } = text.people;
  const { joining, you } = table;
  const say = (sentence: (people: string[]) => string, wanted: (player: Player) => boolean) => {
    const people = peopleWho(table, names, wanted);
    return people.length > 0 && sentence(people);
  };
  const news = hasAccepted(table)
    ? [
        say(ending.waiting, (player) => undecided(player) && player.present),
        say(next.away, (player) => undecided(player) && !player.present),
      ]
    : [say(ending.agreed, ({ wantsRematch }) => wantsRematch)];
  const newcomers = you.joining ? next.joined : joining && next.joining(joining);
  return [newcomers, ...news].filter(Boolean).join(" ");
}

export function RematchButton({ source, table, names }: Props): JSX.Element | null {
  const { next } = text.people;
  const { you, seats, seating, settings, joining = [] } = table;
  const accepted = hasAccepted(table);
  const absent = peopleWho(table, names, undecided);
  const onlyAbsent =
    peopleWho(table, names, (each) => undecided(each) && each.present).length === 0;
  const stuck = useLasting(you.host && accepted && onlyAbsent, AWAY_MS);
  const send = (command: Order) => () => order(source, command);

  if (stuck)
    return (
      <Button variant="primary" onClick={send({ type: "start" })}>
        {next.without(absent)}
      </Button>
    );
  if (you.seat !== null)
    return (
      <Button
        variant="primary"
        icon={rematchIcon}
        busy={accepted}
        onClick={send({ type: "rematch" })}
      >
        {text.table.ending.rematch}
      </Button>
    );
  if (accepted) return <Button onClick={send({ type: "leave" })}>{next.stepOut}</Button>;
  const people = seats.filter((player) => player?.bot === null).length + joining.length;
  if (people >= seating.max || (settings.locked && !you.host)) return null;
  return (
    <Button variant="primary" onClick={send({ type: "sit", seat: 0 })}>
      {next.join}
    </Button>
  );
}
