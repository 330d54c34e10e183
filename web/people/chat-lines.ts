/** Whose a line of chat is, and whether this page shows it. */
import { signal } from "@preact/signals";
import type { ChatLine, TableFrame } from "#shared/protocol/frames.ts";

/** A line of each person who is muted, for as long as the page is open. */
export const muted = signal<readonly ChatLine[]>([]);

const sameSpeaker = (a: ChatLine, b: ChatLine): boolean =>
  (a.speaker ?? a.name) === (b.speaker ?? b.name);

export const isHeard = (line: ChatLine): boolean =>
  "notice" in line || !muted.value.some((each) => sameSpeaker(each, line));

export function toggleMute(line: ChatLine): void {
  muted.value = isHeard(line)
    ? [...muted.value, line]
    : muted.value.filter((each) => !sameSpeaker(each, line));
}

/** A notice has no speaker, and goes by its seat. Everyone on the bench has the same seat: none. */
export const isOwnLine = ({ speaker, seat }: ChatLine, you?: TableFrame["you"]): boolean =>
  speaker ? speaker === you?.member : seat !== null && seat === you?.seat;
