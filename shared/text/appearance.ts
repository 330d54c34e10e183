/** How a piece of text looks to a reader, whatever characters it is made of. */

/** Spaces, marks that draw nothing, and symbols whose picture is empty, such as Braille's blank. */
const UNSEEN =
  /[\s\p{Cf}\p{Default_Ignorable_Code_Point}\u2800\u303f\ufffc\u{13441}\u{13442}\u{1d159}]/gu;

export const seen = (text: string): string => text.replace(UNSEEN, "");

/** An accent with no letter to sit on does not count. */
export const isBlank = (text: string): boolean => !/\P{M}/u.test(seen(text));

/** What stands for a name on an avatar: its first letter or digit, or else its first whole symbol. */
export function initialOf(name: string): string {
  const signs = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment).filter(
    (sign) => !isBlank(sign),
  );
  return (signs.find((sign) => /^[\p{L}\p{N}]/u.test(sign)) ?? signs[0] ?? "").toUpperCase();
}

/** The blocks that Unicode keeps for right-to-left scripts. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** That of the first letter, as a page's `<bdi>` decides it. */
export const directionOf = (text: string): "ltr" | "rtl" =>
  RIGHT_TO_LEFT.test(/\p{L}/u.exec(text)?.[0] ?? "") ? "rtl" : "ltr";
