import "./EndTurn.css";
import type { JSX } from "preact";
import { useId, useMemo } from "preact/hooks";
import { seatOf } from "#shared/games/last-light/counts.ts";
import { preview } from "#shared/games/last-light/preview.ts";
import type { View } from "#shared/games/last-light/types.ts";
import type { PlayProps } from "#web/table/game.ts";
import { KeyButton } from "#web/table/KeyButton.tsx";
import { selectionFor } from "../selection.ts";
import type { LastLight } from "../types.ts";

/** It wears its price, which a screen reader gives as its description. */
export function EndTurn({ play, view }: PlayProps<LastLight> & { view: View }): JSX.Element {
  const { actions, price } = play.text.panels;
  const selection = selectionFor(play);
  const id = useId();
  const seen = useMemo(() => preview(view, seatOf(view), { type: "endTurn" }), [view]);
  const point = (pointed: "endTurn" | null) => (): void => {
    selection.pointed.value = pointed;
  };
  return (
    <KeyButton
      shortcut="e"
      variant="primary"
      class="light-end"
      data-fatal={seen.ending !== null && seen.ending !== "won"}
      aria-describedby={id}
      act={() => selection.attempt({ type: "endTurn" })}
      onPointerEnter={point("endTurn")}
      onPointerLeave={point(null)}
      onFocus={({ currentTarget }) => currentTarget.matches(":focus-visible") && point("endTurn")()}
      onBlur={point(null)}
    >
      {actions.endTurn}
      <small id={id} aria-hidden="true">
        {price(seen)}
      </small>
    </KeyButton>
  );
}
