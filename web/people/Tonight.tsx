/** Who has won most across the games of an evening. */
import "./Standings.css";
import type { JSX } from "preact";
import type { Evening } from "#shared/protocol/api.ts";
import { WAITS } from "#shared/protocol/limits.ts";
import { t } from "#shared/text/message.ts";
import { text } from "#web/text.ts";

/** Whether a game that began now would belong to it. */
export const isTonight = ({ lastStartedAt }: Evening): boolean =>
  Date.now() - lastStartedAt <= WAITS.eveningHours * 3_600_000;

export function sayWinners(evening: Evening): string {
  const names = evening.winners;
  if (names.length === 0) return t("Nobody has won yet");
  return isTonight(evening)
    ? t("{namesCount, plural, one {Tonight’s winner} other {Tonight’s winners}}: {names, list}", {
        names,
      })
    : t(
        "{namesCount, plural, one {Last time’s winner} other {Last time’s winners}}: {names, list}",
        { names },
      );
}

export function Tonight({ evening }: { evening: Evening }): JSX.Element {
  const words = text.records.group;
  return (
    <table class="standings tonight">
      <caption>{sayWinners(evening)}</caption>
      <thead>
        <tr>
          {[words.player, words.played, words.won].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {evening.players.map(({ name, played, won }) => (
          <tr key={name} data-leads={evening.winners.includes(name)}>
            <td>
              <bdi>{name}</bdi>
            </td>
            <td>{played}</td>
            <td>{won}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
