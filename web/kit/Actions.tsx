import type { JSX } from "preact";
import { isSame } from "#shared/same.ts";
import { t } from "#shared/text/message.ts";
import { settings } from "#web/device/settings.ts";
import type { PlayProps } from "#web/table/game.ts";
import { KeyButton } from "#web/table/KeyButton.tsx";
import { Button } from "#web/ui/Button.tsx";
import type { CardTypes } from "./game.ts";
import type { Hand } from "./hand.ts";

/** The viewer's moves that no card and no pile makes. */
export function Actions<Types extends CardTypes>(
  props: PlayProps<Types> & { hand: Hand<Types> },
): JSX.Element {
  const { play, hand } = props;
  const { moves = [], selection } = hand.offer.value ?? {};
  const { piles = [], panel } = hand.picture.value;
  const loose = moves.filter(
    (move) => !panel && !move.card && !piles.some((pile) => isSame(pile.move, move)),
  );
  const sort = (): void => {
    hand.order.value = null;
  };
  const button = (move: Types["move"]): JSX.Element => {
    const label = play.text.words.move(move, play.shown.value.view, play.names.value);
    return move.type === "ready" ? (
      <KeyButton key={label} shortcut="r" variant="primary" act={() => play.move(move)}>
        {t("Ready")}
      </KeyButton>
    ) : (
      <Button key={label} onClick={() => play.move(move)}>
        {label}
      </Button>
    );
  };
  return (
    <>
      {hand.order.value && <Button onClick={sort}>{t("Sort")}</Button>}
      {loose.map(button)}
      {/* The text table has a control of its own for a selection. */}
      {selection && !settings.textTable.value && (
        <KeyButton
          shortcut="p"
          class="kit-confirm"
          variant={hand.chosen.value.length === selection.count ? "primary" : "secondary"}
          act={() => hand.confirm(selection)}
        >
          <span class="ellipsis">{selection.label}</span>
        </KeyButton>
      )}
    </>
  );
}
