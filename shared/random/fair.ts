/** The randomness of a real game: committed to before play, and replayable after it. */
import { chacha20 } from "@noble/ciphers/chacha.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { fromWords, type Random } from "./random.ts";

/** One seat's share of the shuffle. */
export interface Contribution {
  seat: number;
  bytes: string;
}

/** The stream that `setup` draws from. Each move draws from the one at its index in the record. */
export const SETUP_STREAM = 0xffffffff;

const BLOCK_BYTES = 64;
const BLOCKS_AT_ONCE = 4;

/** 256 fresh bits from the platform, in hex. Only whoever runs a table calls this. */
export const makeSecret = (): string => bytesToHex(randomBytes(32));

/** The SHA-256 of the secret's 32 bytes, in hex. */
export const commitmentTo = (secret: string): string => bytesToHex(sha256(hexToBytes(secret)));

/** The SHA-256 of the lines `secret`, then `seat:bytes` for each contribution, in hex. */
export function shuffleKey(secret: string, contributions: readonly Contribution[]): string {
  const lines = [secret, ...contributions.map(({ seat, bytes }) => `${seat}:${bytes}`)];
  return bytesToHex(sha256(utf8ToBytes(lines.join("\n"))));
}

/** ChaCha20 under `key`, with `index` as the nonce. It costs nothing until it is drawn from. */
export function stream(key: string, index: number): Random & { used(): boolean } {
  let words: DataView | undefined;
  let offset = 0;
  let block = 0;
  const { below } = fromWords(() => {
    if (!words || offset === words.byteLength) {
      const nonce = new Uint8Array(12);
      new DataView(nonce.buffer).setUint32(0, index, true);
      const bytes = new Uint8Array(BLOCK_BYTES * BLOCKS_AT_ONCE);
      words = new DataView(chacha20(hexToBytes(key), nonce, bytes, bytes, block).buffer);
      block += BLOCKS_AT_ONCE;
      offset = 0;
    }
    offset += 4;
    return words.getUint32(offset - 4, true);
  });
  return { below, used: () => block > 0 };
}
