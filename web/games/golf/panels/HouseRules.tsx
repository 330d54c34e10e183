import "./HouseRules.css";
import type { JSX } from "preact";
import type { PlayProps } from "#web/table/game.ts";
import { activeRules } from "../house-rules.ts";
import type { Golf } from "../types.ts";
import { litRules } from "./recent.ts";

export function HouseRules({ play }: PlayProps<Golf>): JSX.Element {
  const words = play.text.panels.rules;
  const rules = activeRules(play.shown.value.view.options, play.text);
  if (rules.length === 0) return <p class="golf-rules dim">{words.none}</p>;
  return (
    <ul class="golf-rules">
      {rules.map(({ key, name, help }) => {
        const lit = litRules.value.includes(key);
        return (
          <li key={key} data-lit={lit} title={help}>
            <strong>{name}</strong>
            {lit && <em>{words.inEffect}</em>}
            <p>{help}</p>
          </li>
        );
      })}
    </ul>
  );
}
