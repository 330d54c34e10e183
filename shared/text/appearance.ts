/** How a piece of text looks to a reader, whatever characters it is made of. */

/** Spaces, marks that draw nothing, and symbols whose picture is empty, such as Braille's blank. */
const UNSEEN =
  /[\s\p{Cf}\p{Default_Ignorable_Code_Point}\u2800\u303f\ufffc\u{13441}\u{13442}\u{1d159}]/gu;

const seen = (text: string): string => text.replace(UNSEEN, "");

/** An accent with no letter to sit on does not count. */
export const isBlank = (text: string): boolean => !/\P{M}/u.test(seen(text));

/**
 * Each group is drawn like its first member. This is the idea of Unicode's "skeleton" (UTS 39), for
 * the letters that keyboards have. The whole table would outweigh the home page.
 */
const LOOK_ALIKES = `AАΑᎪꓮ BВΒᏴꓐ CСϹᏟꓚ DᎠꓓ EЕΕᎬꓰ FϜꓝ GԌᏀꓖ HНΗᎻꓧ JЈͿᎫꓙ KКΚᏦꓗ LԼᏞꓡ MМΜϺᎷꓟ NΝꓠ
  O0ОΟՕ〇ꓳ PРΡᏢꓑ QԚ RᏒꓣ SЅՏᏚꓢ TТΤᎢꓔ UՍꓴ VѴᏙꓦ WԜᎳꓪ XХΧꓫ YУҮΥꓬ ZΖᏃꓜ 3З 6б
  aаαɑ bЬƅ cсϲᴄ dԁ eеҽ gɡց hһհ iіιıɩ jјϳȷ kкκĸ lI1|ІӀӏΙǀꓲ nո oоοσօᴏ pрρ qԛզ rг sѕꜱ
  uυսᴜ vνѵᴠ wԝѡաᴡ xхχ× yуүγ zᴢ '‘’ʼʻ′\` "“” -‐‒–—− .。 力カ 口ロ 工エ 二ニ 一ー 夕タ 卜ト
  八ハ へヘ يیى كک هہھ`;

const DRAWN_AS = new Map(
  LOOK_ALIKES.split(/\s+/).flatMap(([first = "", ...others]) =>
    others.map((other) => [other, first] as const),
  ),
);

const redraw = (text: string): string =>
  Array.from(text, (sign) => DRAWN_AS.get(sign) ?? sign).join("");

/** Two texts with one shape are hard to tell apart. Normalising would hide some twins, and shows others. */
export const shapeOf = (text: string): string =>
  redraw(seen(redraw(text).normalize("NFKD"))).replaceAll("rn", "m");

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
