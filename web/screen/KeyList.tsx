import "./KeyList.css";
import type { JSX } from "preact";
import type { KeyHelp } from "#web/table/game.ts";
import { text } from "#web/text.ts";

/** A game's keys, and then those that work at every table. */
export const KeyList = ({ keys }: { keys: KeyHelp[] }): JSX.Element => (
  <dl class="key-list">
    {[...keys, { keys: ["?"], does: text.table.keysHelp }].map((help) => (
      <div key={help.does}>
        <dt>{help.does}</dt>
        <dd>
          {help.keys.map((key) => (
            <kbd key={key}>{key}</kbd>
          ))}
        </dd>
      </div>
    ))}
  </dl>
);
