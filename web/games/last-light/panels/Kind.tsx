import type { ComponentChildren, JSX } from "preact";
import { describeCard, describeHazard } from "#shared/games/last-light/text/describe.ts";
import type { PlayProps } from "#web/table/game.ts";
import { Told } from "#web/table/Told.tsx";
import { GameIcon } from "../GameIcon.tsx";
import type { RowName } from "../layout.ts";
import { pictureOf } from "../pictures.ts";
import type { LastLight } from "../types.ts";

interface KindProps extends PlayProps<LastLight> {
  kind: string;
  row: RowName;
  children: ComponentChildren;
}

/** A card or a hazard that is not on the table, as its small picture. */
export function Kind({ play, kind, row, children }: KindProps): JSX.Element {
  const tip =
    row === "hand"
      ? describeCard({ kind })
      : describeHazard({ id: 0, kind }, play.shown.value.view, null);
  return (
    <Told class="light-kind" tip={tip}>
      <GameIcon path={pictureOf(kind)} />
      {children}
    </Told>
  );
}
