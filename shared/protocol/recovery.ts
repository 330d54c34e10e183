/** A key as words that someone can write down: its own bytes in BIP 39's English list. */
import { base64urlnopad } from "@scure/base";
import { entropyToMnemonic, mnemonicToEntropy, validateMnemonic } from "@scure/bip39";
import { wordlist } from "@scure/bip39/wordlists/english.js";

/** A key of 16 bytes, or one of 24, as 0.1.1 made them. */
const KEY_FORM = /^([\w-]{21}[AQgw]|[\w-]{32})$/;
const WORD_COUNTS = [12, 18];
/** The list is made so that this many letters tell any word. */
const TELLING = 4;

/** Null for a key that the site did not make. */
export const makeWords = (key: string): string[] | null =>
  KEY_FORM.test(key) ? entropyToMnemonic(base64urlnopad.decode(key), wordlist).split(" ") : null;

export type WordsFlaw =
  | { flaw: "count"; count: number }
  | { flaw: "unknown"; place: number; word: string }
  | { flaw: "mismatch" };

const findWord = (typed: string): string | undefined =>
  wordlist.find((word) => word.slice(0, TELLING) === typed.slice(0, TELLING));

/** Case, accents, numbers, punctuation and any slip after a word's fourth letter do not matter. */
export function parseWords(typed: string): { key: string } | WordsFlaw {
  const plain = typed.normalize("NFKD").replace(/[\p{M}\p{Cf}]/gu, "");
  const given = plain.toLowerCase().match(/\p{L}+/gu) ?? [];
  if (!WORD_COUNTS.includes(given.length)) return { flaw: "count", count: given.length };
  const words = given.map(findWord);
  const wrong = words.indexOf(undefined);
  if (wrong >= 0) return { flaw: "unknown", place: wrong + 1, word: given[wrong] ?? "" };
  const phrase = words.join(" ");
  if (!validateMnemonic(phrase, wordlist)) return { flaw: "mismatch" };
  return { key: base64urlnopad.encode(mnemonicToEntropy(phrase, wordlist)) };
}
