import { createCipheriv, createHash } from "node:crypto";
import { expect, test } from "vitest";
import { range } from "#shared/lists.ts";
import { commitmentTo, SETUP_STREAM, shuffleKey, stream } from "#shared/random/fair.ts";

const ZEROS = "00".repeat(32);

function keystream(key, index, bytes) {
  const random = stream(key, index);
  const buffer = Buffer.alloc(bytes);
  for (const word of range(bytes / 4)) buffer.writeUInt32LE(random.below(2 ** 32), word * 4);
  return buffer.toString("hex");
}

test("the stream is the ChaCha20 keystream of RFC 8439, appendix A.1", () => {
  const [first, second] = keystream(ZEROS, 0, 128).match(/.{128}/g);
  expect(first).toBe(
    "76b8e0ada0f13d90405d6ae55386bd28bdd219b8a08ded1aa836efcc8b770dc7" +
      "da41597c5157488d7724e03fb8d84a376a43b8f41518a11cc387b669b2ee6586",
  );
  expect(second).toBe(
    "9f07e7be5551387a98ba977c732d080dcb0f29a048e3656912c6533e32ee7aed" +
      "29b721769ce64e43d57133b074d839d531ed1f28510afb45ace10a1f4b794d6f",
  );
});

test.each([1, 258, SETUP_STREAM])("stream %i agrees with OpenSSL over many blocks", (index) => {
  const key = Buffer.from(range(32));
  const counterAndNonce = Buffer.alloc(16);
  counterAndNonce.writeUInt32LE(index, 4);
  const expected = createCipheriv("chacha20", key, counterAndNonce).update(Buffer.alloc(1000));
  expect(keystream(key.toString("hex"), index, 1000)).toBe(expected.toString("hex"));
});

test("a commitment is the SHA-256 of the secret's bytes", () => {
  // "abc" is the first example in FIPS 180-2.
  expect(commitmentTo("616263")).toBe(
    "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad",
  );
  expect(commitmentTo(ZEROS)).toBe(
    "66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925",
  );
});

test("the shuffle key hashes the secret and every contribution, a line each", () => {
  const contributions = [
    { seat: 0, bytes: "ab" },
    { seat: 2, bytes: "cd" },
  ];
  const expected = createHash("sha256").update(`${ZEROS}\n0:ab\n2:cd`).digest("hex");
  expect(shuffleKey(ZEROS, contributions)).toBe(expected);
});
