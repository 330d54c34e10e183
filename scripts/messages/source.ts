/** Finds the messages in the source: each call of `t`, the protocol's refusals and the page's notices. */
import { createHash } from "node:crypto";
import { existsSync, globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type ESTree, parseSync } from "vite";
import { ROOT } from "#cli/package.ts";
import { ERRORS } from "#shared/protocol/errors.ts";

export interface Message {
  /** What the page looks it up by. It is good for one build. */
  id: string;
  file: string;
  english: string;
  /** The names of what it is inside, such as `replay.play`, which tell equal words apart. */
  context: string;
  /** The doc comment on its property, for the translator. */
  note?: string;
  /** The names of the values that it is given. */
  values: string[];
}

export interface Call extends Message {
  /** Where its English stands in the file. */
  start: number;
  end: number;
  /** Whether it runs as its file loads. */
  atLoad: boolean;
}

export const SITE = "site";
const PAGE = "web/index.html";

const read = (file: string): string => readFileSync(join(ROOT, file), "utf8");

/** A game's entry is on the home page, so its words are the site's. */
export function catalogueOf(file: string): string {
  const game = /^(?:shared|web)\/games\/([^/]+)\//.exec(file)?.[1];
  const entry = `web/games/${game}/index.ts`;
  return game && file !== entry && existsSync(join(ROOT, entry)) ? game : SITE;
}

export const IMPORT_OF_T = /(?<=import \{[^}]*)\bt\b(?=[^}]*\} from "[^"]*\/message(\.ts)?")/;

const isNode = (value: unknown): value is ESTree.Node =>
  typeof value === "object" && value !== null && "type" in value;

function nameOf(node: ESTree.Node): string[] {
  if (node.type === "Identifier") return [node.name];
  if (node.type === "Literal") return [String(node.value)];
  if (node.type === "Property") return nameOf(node.key);
  if (node.type === "VariableDeclarator" || node.type === "FunctionDeclaration")
    return node.id ? nameOf(node.id) : [];
  return [];
}

/** Each call of `t` under a node, with what it is inside. */
function* callsIn(
  node: ESTree.Node,
  around: ESTree.Node[] = [],
): Generator<[ESTree.CallExpression, ESTree.Node[]]> {
  if (node.type === "CallExpression" && nameOf(node.callee)[0] === "t") yield [node, around];
  for (const child of Object.values(node).flat().filter(isNode))
    yield* callsIn(child, [...around, node]);
}

export function findCalls(file: string, code: string): Call[] {
  if (!IMPORT_OF_T.test(code)) return [];
  const { program, comments } = parseSync(file, code);
  const prefix = createHash("sha256").update(file).digest("base64url").slice(0, 6);
  return [...callsIn(program)].map(([call, around], index) => {
    const [text, values] = call.arguments;
    if (text?.type !== "Literal" || (values && values.type !== "ObjectExpression")) {
      const line = code.slice(0, call.start).split("\n").length;
      throw new Error(`${file}:${line}: write a message as t("English", { values }), in full.`);
    }
    const named = around.filter((node) => nameOf(node).length > 0);
    const owner = named.at(-1);
    const note = comments.findLast(({ end }) => owner && end <= owner.start);
    const isAbove = note && code.slice(note.end, owner?.start).trim() === "";
    return {
      id: prefix + index,
      file,
      english: String(text.value),
      context: named.flatMap(nameOf).slice(-2).join("."),
      note: isAbove && owner?.type === "Property" ? note.value.replace(/[\s*]+/g, " ").trim() : "",
      values: values?.properties.flatMap(nameOf) ?? [],
      start: text.start,
      end: text.end,
      atLoad: !around.some(({ type }) => type.includes("Function")),
    };
  });
}

export const allCalls = (): Call[] =>
  globSync("{shared,web}/**/*.{ts,tsx}", { cwd: ROOT })
    .map((file) => file.replaceAll("\\", "/"))
    .sort()
    .flatMap((file) => findCalls(file, read(file)));

/** The server sends these in English, and the page looks each up by its code. */
const refusals = Object.entries(ERRORS).map(
  ([code, english]): Message => ({
    id: code,
    file: "shared/protocol/errors.ts",
    english,
    context: code,
    values: [],
  }),
);

/** A paragraph of `index.html`, which must be said when no script runs. */
export const NOTICE = /<p lang="en">([^<]*)<\/p>/g;

export function noticeOf(paragraph: string): Message {
  const english = paragraph.trim().replace(/\s+/g, " ");
  return { id: "notice", file: PAGE, english, context: "notice", values: [] };
}

const notices = (): Message[] =>
  Array.from(read(PAGE).matchAll(NOTICE), ([, paragraph = ""]) => noticeOf(paragraph));

/** Every message, under its catalogue's name. */
export const allMessages = (): Map<string, Message[]> =>
  Map.groupBy([...allCalls(), ...refusals, ...notices()], ({ file }) => catalogueOf(file));
