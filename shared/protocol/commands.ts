/** What a client may send on the socket. */
import * as v from "valibot";
import { type Result, refuse } from "#shared/result.ts";
import { AVATARS } from "./avatars.ts";
import type { ErrorCode } from "./errors.ts";
import {
  ChatText,
  CLOCKS,
  Count,
  describeIssue,
  MemberId,
  Name,
  ROTATIONS,
  Secret,
  StoredName,
  Word,
} from "./fields.ts";
import { PHRASES, PROTOCOL, REACTIONS } from "./frames.ts";
import { LIMITS } from "./limits.ts";

const Avatar = v.optional(v.picklist(AVATARS));

const Hello = v.object({
  type: v.literal("hello"),
  protocol: v.literal(PROTOCOL),
  key: Secret,
  name: Name,
  avatar: Avatar,
  client: v.optional(v.pipe(v.string(), v.maxLength(64)), ""),
  /** Which build of the site is speaking. No other client needs it. */
  build: v.optional(v.string()),
});

const command = <const Type extends string, const Fields extends v.ObjectEntries>(
  type: Type,
  fields: Fields,
) => v.object({ type: v.literal(type), n: Count, ...fields });

/** A player's bytes for the shuffle whose commitment they have seen. */
const Share = v.object({
  commitment: v.pipe(v.string(), v.maxLength(64)),
  bytes: v.pipe(v.string(), v.regex(/^[\w+/=-]{1,128}$/)),
});
/** A command that accepts a game may carry one, and the two are then a single write. */
const share = v.optional(Share);

const Command = v.variant("type", [
  command("move", { move: v.unknown(), turn: v.nullish(Count) }),
  // A number is a seat's index. Text is how a link names one: "South", or "2" for the second.
  command("sit", { seat: v.nullish(v.union([Count, Word])), share }),
  command("join", { share }),
  command("sitOut", {}),
  command("entropy", Share.entries),
  command("rename", { name: Name, avatar: Avatar }),
  command("handOver", { member: v.nullish(MemberId) }),
  command("takeBreak", { agree: v.boolean() }),
  command("leave", {}),
  command("concede", {}),
  command("playOn", {}),
  command("rematch", { share }),
  command("takeBack", {}),
  command("answerTakeBack", { agree: v.boolean() }),
  command("chat", { text: ChatText }),
  command("say", { phrase: v.picklist([...PHRASES, ...REACTIONS]) }),
  command("standIn", { seat: Count }),
  command("nudge", { member: MemberId }),
  command("back", {}),
  command("reading", {}),
  command("claim", { seat: Count }),
  command("offerSeat", { token: Secret }),
  command("redeemSeat", { token: Secret }),
  command("iAm", { member: v.nullable(MemberId) }),
  command("answerIAm", { member: MemberId, agree: v.boolean() }),
  // The host's.
  command("addBot", { bot: Word, seat: v.nullish(Count) }),
  command("start", { fill: v.optional(v.boolean()), share }),
  command("configure", {
    options: v.optional(v.unknown()),
    listed: v.optional(v.boolean()),
    locked: v.optional(v.boolean()),
    openChat: v.optional(v.boolean()),
    hints: v.optional(v.boolean()),
    clock: v.optional(v.picklist(CLOCKS)),
    rotation: v.optional(v.picklist(ROTATIONS)),
    name: v.optional(StoredName),
  }),
  command("chooseGame", { game: Word }),
  command("moveSeat", { from: Count, to: Count }),
  command("place", { member: MemberId, seat: v.nullable(Count) }),
  command("shuffleSeats", {}),
  command("admit", { member: MemberId }),
  command("dismiss", { member: MemberId }),
  command("closeSeason", {}),
  command("remove", { seat: Count }),
  command("passHost", { seat: Count }),
  command("answerClaim", { seat: Count, grant: v.boolean() }),
]);

/** Relayed to the others and forgotten, such as where a cue is pointing. */
const Signal = v.object({
  type: v.literal("signal"),
  data: v.pipe(
    v.unknown(),
    v.check((data) => JSON.stringify(data).length <= LIMITS.signalSize, "It is too large."),
  ),
});

/** Asks the table to look at who is still connected. */
const RollCall = v.object({ type: v.literal("rollCall") });

/** Says whether anyone can see this client. One that has not said is taken to be in sight. */
const Looking = v.object({ type: v.literal("looking"), looking: v.boolean() });

/** Asks what the moves of the newest game did, after the first `from`, and perhaps for its sheets. */
const Moves = v.object({ type: v.literal("moves"), from: Count, sheets: v.optional(v.boolean()) });

const ClientFrame = v.variant("type", [
  ...Command.options,
  Hello,
  Signal,
  RollCall,
  Looking,
  Moves,
]);

export type Hello = v.InferOutput<typeof Hello>;
export type Share = v.InferOutput<typeof Share>;
export type Moves = v.InferOutput<typeof Moves>;
export type Command = v.InferOutput<typeof Command>;
export type ClientFrame = v.InferOutput<typeof ClientFrame>;
export type CommandOf<Type extends Command["type"]> = Extract<Command, { type: Type }>;

/** A command before its sender has numbered it. */
export type Order<Each = Command> = Each extends Command ? Omit<Each, "n"> : never;

type ParsedFrame = Result<{ frame: ClientFrame }, ErrorCode> & { n?: number; detail?: string };

const Numbered = v.object({ n: Count });
const OtherProtocol = v.object({
  type: v.literal("hello"),
  protocol: v.pipe(v.number(), v.notValue(PROTOCOL)),
});

/** A refusal carries the frame's `n` where it had one, so that its sender stops waiting. */
export function parseClientFrame(data: string | ArrayBuffer): ParsedFrame {
  if (typeof data !== "string") return refuse("frame/not-json");
  if (data.length > LIMITS.frameSize) return refuse("frame/too-large");
  let json: unknown;
  try {
    json = JSON.parse(data);
  } catch {
    return refuse("frame/not-json");
  }
  const parsed = v.safeParse(ClientFrame, json, { abortEarly: true });
  if (parsed.success) return { ok: true, frame: parsed.output };
  if (v.is(OtherProtocol, json)) return refuse("frame/protocol");
  return {
    ...refuse("frame/malformed"),
    n: v.is(Numbered, json) ? json.n : undefined,
    detail: describeIssue(parsed.issues[0]),
  };
}
