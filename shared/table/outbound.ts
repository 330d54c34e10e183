/** The one filter: all that a viewer learns of a table is built here, field by field. */
import { eventsFor } from "#shared/games/events.ts";
import type { AnyGame, Seat } from "#shared/games/game.ts";
import { seatingOf, sidesOf } from "#shared/games/seating.ts";
import type { TableStatus, TableSummary } from "#shared/protocol/api.ts";
import type { Moves } from "#shared/protocol/commands.ts";
import type {
  BenchedPlayer,
  Countdown,
  MemberFacts,
  MoveReport,
  MovesFrame,
  Player,
  StateFrame,
  TableFrame,
} from "#shared/protocol/frames.ts";
import { isPlayedByBot } from "./bots.ts";
import { timeAllowed } from "./clocks.ts";
import { memberId } from "./credit.ts";
import { mayVouch } from "./identity.ts";
import { describeOccupant, turnOf } from "./match.ts";
import type { PlayedMove } from "./past-moves.ts";
import { isAttended } from "./presence.ts";
import { expectedPlayers, inLine } from "./rotation.ts";
import { lastMovesOf } from "./slow.ts";
import type { Change, Context } from "./step.ts";
import {
  isSeatedPerson,
  type Match,
  type Member,
  memberOf,
  membersOf,
  type Person,
  phaseOf,
  type Room,
  seatOf,
  type Table,
} from "./table.ts";
import { whyUnseated } from "./unseated.ts";

const MOVES_PER_FRAME = 200;

const dueSeats = ({ match }: Table): Seat[] => match?.waits.map(({ seat }) => seat) ?? [];

function countdowns(room: Room, match: Match, context: Context): Countdown[] | undefined {
  const total = timeAllowed(room, match, context);
  if (!total || !isAttended(room, context.present)) return undefined;
  const running = match.waits
    .filter(({ seat }) => !isPlayedByBot(room, seat, context))
    .map(({ seat, since }) => ({ seat, left: Math.max(0, since + total - context.now), total }));
  return running.length > 0 ? running : undefined;
}

/** Every event leaves through here, whether as it happens or afterwards. */
const report = ({ entry, events }: PlayedMove, viewer: Seat | null): MoveReport => ({
  by: entry.seat,
  events: eventsFor(events, viewer),
});

export const movesFrame = (
  played: PlayedMove[],
  { from, sheets }: Moves,
  seat: Seat | null,
): MovesFrame => ({
  type: "moves",
  seat,
  from,
  moves: played.slice(from, from + MOVES_PER_FRAME).map((move) => report(move, seat)),
  sheets: sheets ? played.map(({ sheet }) => sheet).filter(Boolean) : undefined,
});

/** Adds a field that is already JSON to the JSON of an object, which must not be empty. */
const withField = (json: string, name: string, value: string): string =>
  `${json.slice(0, -1)},"${name}":${value}}`;

/** Gives each seat's view as JSON. */
function viewTexts(match: Match | null, game: AnyGame): (seat: Seat | null) => string {
  if (!match || match.state === null) return () => "null";
  const { state } = match;
  if (!game.oneView) return (seat) => JSON.stringify(game.view(state, seat));
  let common: string | undefined;
  return (seat) => {
    common ??= JSON.stringify(Object.assign({}, game.view(state, null), { seat: undefined }));
    return withField(common, "seat", String(seat));
  };
}

/** Gives each seat's `state` frame as JSON. What they share is worked out once. */
export function stateTexts(
  { table, effects }: Change,
  context: Context,
): (seat: Seat | null, ack?: number) => string {
  const { room, match } = table;
  const { game, onDevice } = context;
  const played = effects.find((effect) => effect.type === "move");
  const phase = phaseOf(table);
  const waitingOn = dueSeats(table);
  const clocks = match ? countdowns(room, match, context) : undefined;
  const lastMoves = match ? lastMovesOf(room, match, game) : undefined;
  const takeBack = match?.takeBack;
  const viewFor = viewTexts(match, game);
  const frameFor = (seat: Seat | null, ack?: number): Omit<StateFrame, "view"> => ({
    type: "state",
    seq: table.seq,
    seat,
    phase,
    waitingOn,
    turn: match && seat !== null ? turnOf(room, match, seat, game) : 0,
    moves: match?.moves ?? 0,
    events: played ? report(played, seat).events : [],
    by: played?.entry.seat,
    clocks,
    takeBack: onDevice || takeBack?.agreed || takeBack?.seat === seat ? takeBack : undefined,
    lastMove: seat === null ? undefined : lastMoves?.[seat],
    result: match?.result ?? undefined,
    ack,
  });
  return (seat, ack) => withField(JSON.stringify(frameFor(seat, ack)), "view", viewFor(seat));
}

const memberFacts = (room: Room, member: Member, next: readonly Member[]): MemberFacts => ({
  member: memberId(room.id, member.member),
  avatar: member.avatar,
  visitor: member.visitor,
  next: next.some(({ person }) => person === member.person) || undefined,
});

const benchOf = (room: Room, next: readonly Member[], context: Context): BenchedPlayer[] =>
  inLine(room, room.bench, context).map((member) => ({
    name: member.name,
    ...memberFacts(room, member, next),
    host: member.person === room.host,
    present: context.present.has(member.person),
    wantsRematch: member.wantsRematch,
    sittingOut: member.sittingOut,
  }));

function player(
  table: Table,
  seat: Seat,
  next: readonly Member[],
  context: Context,
): Player | null {
  const { room } = table;
  const occupant = room.seats[seat];
  if (!occupant) return null;
  const seated = isSeatedPerson(occupant) ? occupant : null;
  const claim = room.claims.find((each) => each.seat === seat && context.present.has(each.person));
  return {
    ...describeOccupant(occupant),
    ...(seated && memberFacts(room, seated, table.match?.result ? next : [])),
    host: seated?.person === room.host,
    present: !seated || context.present.has(seated.person),
    standIn: seated !== null && phaseOf(table) === "playing" && isPlayedByBot(room, seat, context),
    lapsed: seated?.lapsed,
    conceding: room.conceding.includes(seat),
    wantsRematch: seated?.wantsRematch ?? false,
    unaware: seated?.unaware,
    claimant: claim?.name ?? null,
  };
}

function returningOf(table: Table, viewer: Person, { present }: Context): TableFrame["returning"] {
  const { room } = table;
  const asking = room.returning?.flatMap(({ person, name, as }) => {
    const member = present.has(person) && memberOf(room, as);
    if (!member) return [];
    const yours = person === viewer;
    const mayAnswer = !yours && mayVouch(table, viewer);
    return [{ name, member: memberId(room.id, member.member), yours, mayAnswer }];
  });
  return asking?.length ? asking : undefined;
}

function youOf(table: Table, viewer: Person): TableFrame["you"] {
  const { room } = table;
  const seat = seatOf(room, viewer);
  const own = seat === null ? null : room.seats[seat];
  const share = (isSeatedPerson(own) && own.share) || undefined;
  const self = memberOf(room, viewer);
  return {
    host: viewer === room.host,
    seat,
    member: self && memberId(room.id, self.member),
    contributed: phaseOf(table) === "playing" || share !== undefined,
    share,
    claiming: room.claims.find(({ person }) => person === viewer)?.seat ?? null,
    unseated: whyUnseated(room, viewer),
  };
}

/** Gives each viewer's `table` frame. What they share is worked out once. */
export function tableFrames(table: Table, context: Context): (viewer: Person) => TableFrame {
  const { room } = table;
  const { game, present } = context;
  const next = expectedPlayers(table, context);
  const shared: Omit<TableFrame, "you"> = {
    type: "table",
    id: room.id,
    name: room.name,
    game: room.game,
    options: room.options,
    seating: seatingOf(game, room.options),
    sides: table.match?.state === null ? [] : sidesOf(game, room.seats.length, room.options),
    privateHands: game.privateHands,
    bots: Object.keys(game.bots),
    settings: room.settings,
    quick: room.quick,
    seats: room.seats.map((_, index) => player(table, index, next, context)),
    bench: benchOf(room, next, context),
    watchers: present.size - membersOf(room).filter(({ person }) => present.has(person)).length,
    break: room.break,
    season: room.season.number,
    hostAway: present.has(room.host) ? undefined : true,
    gameNumber: room.gameNumber,
    commitment: room.shuffle.commitment,
  };
  return (viewer) => ({
    ...shared,
    returning: returningOf(table, viewer, context),
    you: youOf(table, viewer),
  });
}

export function summaryOf(table: Table): TableSummary {
  const { room } = table;
  return {
    id: room.id,
    name: room.name,
    game: room.game,
    options: room.options,
    phase: phaseOf(table),
    clock: room.settings.clock,
    quick: room.quick,
    seats: room.seats.map((occupant) => occupant && describeOccupant(occupant)),
    open: !table.match && !room.settings.locked && room.seats.includes(null),
    createdAt: room.createdAt,
  };
}

export const statusOf = (table: Table): TableStatus => ({
  ...summaryOf(table),
  waitingOn: dueSeats(table),
  waitingFor: dueSeats(table)
    .map((seat) => table.room.seats[seat])
    .filter(isSeatedPerson)
    .map(({ member }) => memberId(table.room.id, member)),
});
