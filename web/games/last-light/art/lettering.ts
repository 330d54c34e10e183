/** Fits a card's words to its face. Type never shrinks and no word is cut: a rule is whole, or left to the full face. */
import { best, sum } from "#shared/lists.ts";
import { type Lettering, measure, type Pen, wrap } from "#web/stage/pen.ts";

export interface Line {
  sign: string | null;
  text: string;
  /** Said instead where there is too little room. */
  brief?: string;
  colour?: string;
  /** Of lines that do not all fit, those that matter more stay. By default 0. */
  matters?: number;
}

type Style = Omit<Lettering, "colour">;

/** An em space, which holds a sign's place while its line is wrapped. */
const SIGN_SPACE = "\u2003";
/** A change stays with what it changes, as in "−1 light". */
const CHANGE = /((?<!\S)[+−]\d+) /gu;
/** After the operator of a sum, and failing that before a syllable, by a rule of thumb. */
const OPERATORS = /(?<=\S[+−/])/gu;
const SYLLABLES = /(?<=\p{L}{2})(?=(?:ch|ll|rr|st|[bcfgpt][lr]|[^aeiouáéíóú])[aeiouáéíóúy]\p{L})/gu;

/** A word that is wider than a row, with a space wherever it must break. */
function parted(word: string, fits: (text: string) => boolean): string {
  if (fits(word)) return word;
  const halves = (pattern: RegExp, hyphen: string): [string, string][] =>
    [...word.matchAll(pattern)]
      .map(({ index }): [string, string] => [word.slice(0, index) + hyphen, word.slice(index)])
      .filter(([head]) => fits(head));
  const ways = [halves(OPERATORS, ""), halves(SYLLABLES, "-")].find(({ length }) => length > 0);
  if (!ways) return word;
  const [head, tail] = best(ways, ([first, rest]) => -Math.abs(first.length - rest.length));
  return `${head} ${parted(tail, fits)}`;
}

/** Words that should stay together part if they must, and then a word itself. */
export function rowsOf(pen: Pen, text: string, room: number, style: Style): string[] {
  const fits = (words: string): boolean => measure(pen, words, style) <= room;
  const loosened = text.replace(/[^ \p{sc=Han}]+/gu, (words) =>
    fits(words)
      ? words
      : words
          .split("\u00a0")
          .map((word) => parted(word, fits))
          .join(" "),
  );
  return wrap(pen, loosened, room, style);
}

/** Wraps rules into at most so many rows: in full if they fit, else briefly, else those that matter most. */
export function setLines(
  pen: Pen,
  lines: readonly Line[],
  room: number,
  style: Style,
  most: number,
): { rows: Line[]; more: boolean } {
  const set = (line: Line, text: string): Line[] =>
    rowsOf(pen, (line.sign ? SIGN_SPACE : "") + text.replace(CHANGE, "$1\u00a0"), room, style).map(
      (words, row) => ({
        ...line,
        text: words.trimStart(),
        sign: row === 0 ? line.sign : null,
      }),
    );
  const whole = lines.flatMap((line) => set(line, line.text));
  if (whole.length <= Math.min(most, 2 * lines.length)) return { rows: whole, more: false };

  const briefs = lines.map((line) => ({ line, rows: set(line, line.brief ?? line.text) }));
  const kept: typeof briefs = [];
  for (const brief of briefs.toSorted((a, b) => (b.line.matters ?? 0) - (a.line.matters ?? 0)))
    if (sum([...kept, brief].map(({ rows }) => rows.length)) <= most) kept.push(brief);
  return {
    rows: briefs.flatMap((brief) => (kept.includes(brief) ? brief.rows : [])),
    more: kept.length < lines.length,
  };
}
