import type { ErrorCode } from "#shared/protocol/errors.ts";
import { LIMITS, WAITS } from "#shared/protocol/limits.ts";
import { type Peer, sendError } from "#shared/table/audience.ts";
import type { Sender } from "#shared/table/table.ts";

/** What a socket keeps while its table sleeps. */
interface Attachment {
  sender: Sender | null;
  address: string;
  openedAt: number;
}

const POLICY_VIOLATION = 1008;
const TRY_AGAIN_LATER = 1013;

/** What workerd holds for each frame that waits, beside its text. It outweighs most frames. */
const FRAME_OVERHEAD = 2000;
/** The shortest frame, near enough. */
const SHORT_FRAME = 20;

/** What was waiting for each socket after its last send. The runtime counts only the bytes. */
const backlogs = new WeakMap<WebSocket, { bytes: number; frames: number }>();

/** Sends, unless the reader is far behind. Then it is closed, and catches up by reconnecting. */
export function sendOrDrop(webSocket: WebSocket, text: string): void {
  if (webSocket.readyState !== WebSocket.OPEN) return;
  const bytes = webSocket.bufferedAmount;
  // Sleep forgets the count, so what has waited through it is taken at its worst.
  const last = backlogs.get(webSocket) ?? { bytes: SHORT_FRAME, frames: 1 };
  const frames = bytes && (last.frames * bytes) / last.bytes;
  if (bytes + frames * FRAME_OVERHEAD > LIMITS.unreadBytes) {
    webSocket.close(TRY_AGAIN_LATER, "Too far behind.");
    return;
  }
  webSocket.send(text);
  backlogs.set(webSocket, { bytes: webSocket.bufferedAmount || 1, frames: frames + 1 });
}

/** A hibernating WebSocket, as the table sees it. */
export class Socket implements Peer {
  readonly webSocket: WebSocket;
  #attachment: Attachment;
  /** A token bucket. Sleep refills it, as ten idle seconds would have anyway. */
  #allowance: number = LIMITS.messageBurst;
  #heardAt = 0;

  constructor(webSocket: WebSocket, attachment: Attachment = webSocket.deserializeAttachment()) {
    this.webSocket = webSocket;
    this.#attachment = attachment;
  }

  static open(webSocket: WebSocket, address: string): Socket {
    const attachment = { sender: null, address, openedAt: Date.now() };
    webSocket.serializeAttachment(attachment);
    return new Socket(webSocket, attachment);
  }

  get address(): string {
    return this.#attachment.address;
  }

  get sender(): Sender | null {
    return this.#attachment.sender;
  }

  set sender(sender: Sender | null) {
    this.#attachment = { ...this.#attachment, sender };
    this.webSocket.serializeAttachment(this.#attachment);
  }

  send(text: string): void {
    sendOrDrop(this.webSocket, text);
  }

  /** Counts a message, and says whether it is within the rate. */
  admit(now: number): boolean {
    const earned = ((now - this.#heardAt) / 1000) * LIMITS.messagesPerSecond;
    this.#allowance = Math.min(LIMITS.messageBurst, this.#allowance + earned) - 1;
    this.#heardAt = now;
    return this.#allowance >= 0;
  }

  /** A close event may never come: a socket is also gone if it never spoke, or stopped pinging. */
  isDead(now: number, pingedAt: Date | null): boolean {
    if (this.webSocket.readyState !== WebSocket.OPEN) return true;
    const expectedAt = this.sender ? pingedAt?.getTime() : this.#attachment.openedAt;
    if (expectedAt === undefined) return false;
    return now - Math.max(expectedAt, this.#heardAt) > WAITS.silentSeconds * 1000;
  }

  close(code?: ErrorCode): void {
    if (code) sendError(this, code);
    this.webSocket.close(code ? POLICY_VIOLATION : 1000, code);
  }
}

/** One that was dropped keeps its place for as long as its unread frames are held. */
export function isCrowded(webSockets: WebSocket[], address: string): boolean {
  const held = webSockets.filter(
    (each) => each.readyState === WebSocket.OPEN || each.bufferedAmount > 0,
  );
  const neighbours = held.filter((each) => new Socket(each).address === address);
  return held.length >= LIMITS.socketsPerTable || neighbours.length >= LIMITS.socketsPerAddress;
}
