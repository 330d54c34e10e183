/** A key that must wait in storage is encrypted with a secret that is not stored. */
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { bytesToUtf8, managedNonce } from "@noble/ciphers/utils.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

/** The prefix keeps this apart from the secret's plain hash, which is stored. */
const cipherOf = (secret: string) =>
  managedNonce(xchacha20poly1305)(sha256(utf8ToBytes(`seal/${secret}`)));

export const seal = (key: string, secret: string): string =>
  bytesToHex(cipherOf(secret).encrypt(utf8ToBytes(key)));

export const unseal = (sealed: string, secret: string): string =>
  bytesToUtf8(cipherOf(secret).decrypt(hexToBytes(sealed)));
