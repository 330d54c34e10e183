/** The values that appear in both frames and requests. */
import * as v from "valibot";
import { isBlank } from "#shared/text/appearance.ts";
import { LIMITS } from "./limits.ts";

/** Controls, line breaks and direction overrides: what could turn text into more than text. */
const UNSAFE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

const tidy = (text: string): string => text.replace(UNSAFE, " ").replace(/\s+/g, " ").trim();

const line = (length: number): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.transform(tidy),
    v.check(
      // A character is at most two units long, so a huge text is refused without being spread out.
      (text) => text.length <= 2 * length && [...text].length <= length,
      `It is longer than ${length} characters.`,
    ),
  );

const visible = v.check((text: string) => !isBlank(text), "It is empty.");

/** A name in a file or in storage. One that looks blank must not cost its owner the rest. */
export const StoredName = line(LIMITS.nameLength);
export const Name = v.pipe(StoredName, visible);
export const ChatText = v.pipe(line(LIMITS.chatLength), visible);

/** A device's secret, or a one-use token. The message is fixed so that it never repeats one. */
const SECRET_FORM = "It must be 22 to 64 URL-safe characters.";
export const Secret = v.pipe(v.string(SECRET_FORM), v.regex(/^[\w-]{22,64}$/, SECRET_FORM));

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** The name of a game, a bot or a seat, in any letter case. */
export const Word = v.pipe(v.string(), v.maxLength(32), v.trim(), v.toLowerCase());

export const CLOCKS = ["off", "relaxed", "brisk", "day"] as const;
export type Clock = (typeof CLOCKS)[number];

/** Who plays next when there are more people than seats. With `host`, those seated stay. */
export const ROTATIONS = ["turns", "winner", "host"] as const;
export type Rotation = (typeof ROTATIONS)[number];

/** A member's public id at one table. */
export const MemberId = v.pipe(v.string(), v.maxLength(32));

/** Where a fault lies, such as `seats.1.name`, in a form that is safe to print. */
export const placeOf = (issue: v.BaseIssue<unknown>): string =>
  (v.getDotPath(issue) ?? "").replace(/[^\w.]/g, "").slice(0, 60);

/** Says where the first fault lies. It never quotes the input, which may hold a key. */
export function describeIssue(issue: v.BaseIssue<unknown>): string {
  const path = placeOf(issue);
  const ours = issue.type === "check" || issue.message === SECRET_FORM;
  const fault = ours ? issue.message : `Expected ${issue.expected ?? issue.type}.`;
  return path ? `See "${path}": ${fault}` : fault;
}
