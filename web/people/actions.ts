import type { Seat } from "#shared/games/game.ts";
import type { Order } from "#shared/protocol/commands.ts";
import type { BenchedPlayer, Phase, Player, TableFrame } from "#shared/protocol/frames.ts";
import { t } from "#shared/text/message.ts";
import { text } from "#web/text.ts";

/** Whether it is offered, its label, and what it sends. */
export type Action = [boolean | undefined, string, Order];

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

export function actionsOnBenched(player: BenchedPlayer, table: TableFrame, phase: Phase): Action[] {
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

export function actionsOnSeated(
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
