/** The table as real text and buttons, for a screen reader or a keyboard. */
import "./TextTable.css";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { groupMoves } from "#shared/games/words.ts";
import { loadRules } from "#web/games/rules.ts";
import { actingView } from "#web/table/play.ts";
import { text } from "#web/text.ts";
import { Button } from "#web/ui/Button.tsx";
import { useLoaded } from "#web/ui/loaded.ts";
import { ChooseCards } from "./ChooseCards.tsx";
import { status } from "./StatusLine.tsx";
import type { Session } from "./session.ts";

export function TextTable({ id, session }: { id: string; session: Session }): JSX.Element {
  const { play } = session;
  const { refine } = session.game;
  const { words } = play.text;
  const names = play.names.value;
  const rules = useLoaded(() => loadRules(id), id).value;
  const heading = useRef<HTMLHeadingElement>(null);
  const view = actingView(play);
  const choice = view ? rules?.choice?.(view) : null;
  const listed = view && rules && !choice ? rules.legalMoves(view) : [];
  const refined = refine ? listed.map((move) => refine.move(play, move)) : listed;
  const groups = groupMoves(words, refined, view, names);
  const make = (move: unknown): void => {
    // The button is about to go. From here, Tab reaches the first of the next moves.
    heading.current?.focus();
    void play.move(move);
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <section class="text-table" aria-label={text.table.asText} tabIndex={0}>
      <h2 ref={heading} tabIndex={-1}>
        {status(play)}
      </h2>
      {choice ? (
        <ChooseCards
          key={choice.from.join()}
          choice={choice}
          label={(move) => words.move(move, view, names)}
          make={make}
        />
      ) : null}
      {refine && <refine.Controls play={play} />}
      {groups.map(([name, moves]) => (
        <fieldset key={name}>
          <legend>{name || text.table.yourMoves}</legend>
          {moves.map((move) => {
            const label = words.move(move, view, names);
            return (
              <Button key={label} onClick={() => make(move)}>
                {label}
              </Button>
            );
          })}
        </fieldset>
      ))}
      {words.table(play.shown.value.view, names).map((passage) => (
        <div key={passage.heading}>
          <h3>{passage.heading}</h3>
          <ul>
            {passage.lines.map((line, index) => (
              <li key={index}>{line}</li>
            ))}
          </ul>
        </div>
      ))}
    </section>
  );
}
