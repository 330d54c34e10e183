/** Reads `tuning.json`, which a host may edit. See docs/pool-tuning.md. */
import * as v from "valibot";
import file from "./tuning.json" with { type: "json" };

const COUNTS = ["missLimit", "standTurns", "breakRails"] as const;
const MEASURES = [
  "ballSize",
  "friction",
  "stopSpeed",
  "ballBounce",
  "cushionBounce",
  "power",
  "powerCurve",
  "pocketSize",
  "capture",
  "spin",
  "spinFade",
  "sideGrip",
  "easyError",
  "normalError",
  "hardError",
] as const;
const NAMES = [...COUNTS, ...MEASURES];
type Name = (typeof NAMES)[number];

const number = v.number(({ received }) => `must be a number, and not ${received}`);
function keyFault({ expected, input }: v.StrictObjectIssue): string {
  if (expected === "never") return "is not a name that the game knows";
  return input === undefined ? "is missing" : 'must keep its "about", "value", "least" and "most"';
}

const fields = v.strictObject(
  { about: v.string(), value: number, least: number, most: number },
  keyFault,
);
type Entry = v.InferOutput<typeof fields>;
type Tuning = Record<Name, Entry>;

const isWithin = (value: number, { least, most }: Entry): boolean =>
  value >= least && value <= most;

const entry = v.pipe(
  fields,
  v.check(
    (given) => isWithin(given.value, given),
    ({ input: { value, least, most } }) => `must be from ${least} to ${most}, and not ${value}`,
  ),
);
const count = v.pipe(
  entry,
  v.check(({ value }) => Number.isInteger(value), "must be a whole number"),
);

const fileSchema = v.strictObject(
  { ...v.entriesFromList(COUNTS, count), ...v.entriesFromList(MEASURES, entry) },
  keyFault,
);

/** Throws an error that names everything that is wrong. */
export function parseTuning(given: unknown): Tuning {
  const parsed = v.safeParse(fileSchema, given);
  if (parsed.success) return parsed.output;
  const faults = parsed.issues.map((issue) => `${v.getDotPath(issue)} ${issue.message}`);
  throw new RangeError(`In shared/games/poker-pool/tuning.json, ${faults.join("; ")}.`);
}

export const TUNING = parseTuning(file);

export const within = (name: Name) =>
  v.pipe(
    v.number(),
    v.check((value) => isWithin(value, TUNING[name])),
  );

/** The text of a `tuning.json` that holds these values. */
export const tuningFile = (values: Record<Name, number>): string =>
  `${JSON.stringify(
    Object.fromEntries(NAMES.map((name) => [name, { ...TUNING[name], value: values[name] }])),
    null,
    2,
  )}\n`;
