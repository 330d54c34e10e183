/** Who will play again after a game, and the viewer's own say in it. */
import rematchIcon from "lucide-static/icons/rotate-ccw.svg?raw";
import type { JSX } from "preact";
import type { Names } from "#shared/games/words.ts";
import type { Order } from "#shared/protocol/commands.ts";
import type { TableFrame } from "#shared/protocol/frames.ts";
import { t } from "#shared/text/message.ts";
import type { Connection } from "#web/connection/connection.ts";
import { order } from "#web/connection/order.ts";
import { text } from "#web/text.ts";
import { Button } from "#web/ui/Button.tsx";
import { useLasting } from "#web/ui/lasting.ts";
import { type ListedMember, listMembers } from "./members.ts";
import { AWAY_MS } from "./names.ts";

interface Props {
  source: Pick<Connection, "send">;
  table: TableFrame;
  names: Names;
}

const namesOf = (members: readonly ListedMember[]): string[] => members.map(({ name }) => name);

/** Whose turn it is, and who has not accepted. Nobody waits for a visitor on the bench. */
const isAwaited = ({ next, wantsRematch, visitor, seat }: ListedMember): boolean =>
  next === true && !wantsRematch && !(visitor && seat === null);

/** Empty while nobody has asked for anything, and the same people would play again. */
export function describeRematch(table: TableFrame, names: Names): string {
  const { ending } = text.table;
  const members = listMembers(table, names);
  const say = (sentence: (people: string[]) => string, wanted: (each: ListedMember) => boolean) => {
    const people = namesOf(members.filter(wanted));
    return people.length > 0 && sentence(people);
  };
  const changes = [
    say(
      (names) => t("{names, list} will play in the next game.", { names }),
      ({ next, seat }) => next === true && seat === null,
    ),
    members.some(({ yours, next, seat }) => yours && !next && seat !== null) &&
      t("You sit it out."),
  ];
  const news = members.some(({ yours, wantsRematch }) => yours && wantsRematch)
    ? [
        say(ending.waiting, (each) => isAwaited(each) && each.present),
        say(text.people.next.away, (each) => isAwaited(each) && !each.present),
      ]
    : [say(ending.agreed, ({ wantsRematch, seat }) => wantsRematch && seat !== null)];
  return [...changes, ...news].filter(Boolean).join(" ");
}

export function RematchButton({ source, table, names }: Props): JSX.Element | null {
  const { next } = text.people;
  const { you, settings } = table;
  const members = listMembers(table, names);
  const self = members.find(({ yours }) => yours);
  const accepted = self?.wantsRematch === true;
  const awaited = members.filter(isAwaited);
  const dispensable = awaited.every(({ present, seat }) => !present || seat === null);
  const stuck = useLasting(you.host && accepted && awaited.length > 0 && dispensable, AWAY_MS);
  const send = (command: Order) => () => order(source, command);

  if (stuck)
    return (
      <Button variant="primary" onClick={send({ type: "start" })}>
        {next.without(namesOf(awaited))}
      </Button>
    );
  if (self && (self.seat !== null || self.host)) {
    const samePeople = members.every((each) => (each.seat !== null) === (each.next === true));
    return (
      <Button
        variant="primary"
        icon={rematchIcon}
        busy={accepted}
        onClick={send({ type: "rematch" })}
      >
        {samePeople ? text.table.ending.rematch : t("Next game")}
      </Button>
    );
  }
  if (accepted) return <Button onClick={send({ type: "sitOut" })}>{next.stepOut}</Button>;
  if (self ? !self.next && !self.sittingOut : settings.locked && !you.host) return null;
  return (
    <Button variant="primary" onClick={send({ type: "sit", seat: 0 })}>
      {next.join}
    </Button>
  );
}
