/** Words for a game that has none yet, read from the names of its fields. A game replaces them one by one. */
import { t } from "#shared/text/message.ts";
import type { Names, Words } from "./words.ts";

const fieldsOf = (value: unknown): [string, unknown][] =>
  typeof value === "object" && value !== null ? Object.entries(value) : [];

/** `{type: "play", cards: ["QS", "2C"]}` reads `play QS 2C`. */
function spell(value: unknown): string {
  if (typeof value !== "object") return String(value ?? "–");
  const parts = fieldsOf(value).map(([, part]) =>
    Array.isArray(value) && Array.isArray(part) ? `(${spell(part)})` : spell(part),
  );
  return parts.join(" ") || "–";
}

function event(happened: unknown, names: Names): string {
  const fields = fieldsOf(happened);
  const [, seat] = fields.find(([key]) => key === "seat") ?? [];
  const name = typeof seat === "number" && names[seat];
  const what = spell(Object.fromEntries(fields.filter(([key]) => key !== "seat")));
  return name ? t("{name}: {what}", { name, what }) : spell(happened);
}

export const plainWords: Words<unknown, unknown, unknown> = {
  status: () => t("The game is under way."),
  table: (view) => [
    {
      heading: t("The table"),
      lines: fieldsOf(view).map(([name, value]) =>
        t("{name}: {what}", { name, what: spell(value) }),
      ),
    },
  ],
  move: spell,
  typed: (move) => [spell(move)],
  event,
  cost: (amount) => t("about {amount}", { amount: amount.toPrecision(2) }),
  refusals: {},
};
