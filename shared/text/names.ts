import type { Names } from "#shared/games/words.ts";
import { at } from "#shared/lists.ts";
import type { ChatLine, TableFrame } from "#shared/protocol/frames.ts";
import { isBlank, seen } from "./appearance.ts";
import type { Text } from "./index.ts";

/** A bot with a name of its own, by its key in the game's `bots`. */
export type Characters = Readonly<Record<string, { name: string; style: string }>>;

type Nameable = { name: string | null; bot: string | null } | null;

/**
 * Each group is drawn like its first member. This is the idea of Unicode's "skeleton" (UTS 39), for
 * the letters that keyboards have. The whole table would outweigh the waiting room.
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
const shapeOf = (text: string): string =>
  redraw(seen(redraw(text).normalize("NFKD"))).replaceAll("rn", "m");

/**
 * Gives a function that hands back each name it is given, numbered if it looks like an earlier one.
 * Letter case and shape are compared apart, so that Ian is like "lan" and "ian", but not like Lan.
 */
export function makeNamer(
  numbered = (name: string, number: number): string => `${name} (${number})`,
): (name: string) => string {
  const timesTaken = new Map<string, number>();
  const looksOf = (name: string): [string, string] => [
    `as typed ${shapeOf(name)}`,
    `in lower case ${shapeOf(name.normalize("NFKC").toLowerCase())}`,
  ];
  const countOf = (name: string): number =>
    Math.max(...looksOf(name).map((look) => timesTaken.get(look) ?? 0));
  return (given) => {
    const plain = isBlank(given) ? "?" : given;
    let [name, number] = [plain, Math.max(1, countOf(plain))];
    while (countOf(name) > 0) name = numbered(plain, ++number);
    for (const look of looksOf(name)) timesTaken.set(look, 1);
    for (const look of looksOf(plain)) timesTaken.set(look, number);
    return name;
  };
}

/** What to call each seat. Names that look alike are numbered, and a free seat's name is empty. */
export function seatNames(seats: readonly Nameable[], text: Text, characters?: Characters): Names {
  const { botNames, numbered } = text.players;
  const distinct = makeNamer(numbered);
  return seats.map((occupant, seat) =>
    occupant
      ? distinct(
          occupant.name ??
            characters?.[occupant.bot ?? ""]?.name ??
            at(botNames, seat % botNames.length),
        )
      : "",
  );
}

/** What to call each person on the bench. A bot that is finishing their game under their name is no namesake. */
export function benchNames(
  { seats, bench }: Pick<TableFrame, "seats" | "bench">,
  seated: Names,
  text: Text,
): Names {
  const distinct = makeNamer(text.players.numbered);
  for (const [seat, player] of seats.entries())
    if (player && (player.bot === null || player.name === null)) distinct(seated[seat] ?? "");
  return bench.map(({ name }) => distinct(name));
}

/** The lines of a chat, with a player called as their seat is, and anyone else by a name of their own. */
export function nameSpeakers(
  lines: readonly ChatLine[],
  seats: readonly Nameable[],
  text: Text,
  characters?: Characters,
): ChatLine[] {
  const seated = seatNames(seats, text, characters);
  const distinct = makeNamer(text.players.numbered);
  for (const name of seated.filter(Boolean)) distinct(name);
  const voiceOf = ({ speaker, seat, name }: ChatLine): string => `${speaker ?? seat} ${name}`;
  const seatName = ({ seat, name }: ChatLine): string | undefined =>
    seat !== null && seats[seat]?.name === name ? seated[seat] : undefined;
  const called = new Map(
    lines.filter(seatName).map((line) => [voiceOf(line), seatName(line)] as const),
  );
  return lines.map((line) => {
    const name = seatName(line) ?? called.get(voiceOf(line)) ?? distinct(line.name);
    called.set(voiceOf(line), name);
    return { ...line, name };
  });
}
