import downIcon from "lucide-static/icons/chevron-down.svg?raw";
import upIcon from "lucide-static/icons/chevron-up.svg?raw";
import type { JSX } from "preact";
import { t } from "#shared/text/message.ts";
import { CARD_SOUNDS } from "#web/sound/cards.ts";
import { playSound } from "#web/sound/sound.ts";
import { Icon } from "#web/ui/Icon.tsx";
import { type Cue, FINE_TURN } from "../cue.ts";
import type { PokerPool } from "../types.ts";
import { useDrag } from "./drag.ts";

/** How far the wheel's rim moves for one fine turn of the cue, in pixels. */
const NOTCH = 4;

/** Fine aim: roll it with a finger or the mouse's wheel, or tap either half for one notch. */
export function Wheel({
  cue,
  words,
}: {
  cue: Cue;
  words: PokerPool["text"]["panels"]["controls"];
}): JSX.Element {
  const roll = useDrag(() => {
    const before = cue.heading.peek();
    let ridge = 0;
    return {
      move(down) {
        cue.heading.value = before + (down / NOTCH) * FINE_TURN;
        const passing = Math.round(down / (3 * NOTCH));
        if (passing !== ridge) playSound(CARD_SOUNDS.tick, 0.25);
        ridge = passing;
      },
      cancel: () => cue.turn(before - cue.heading.peek()),
    };
  });
  return (
    <div
      class="pool-wheel"
      title={t("Fine aim: roll the wheel")}
      style={{ "--rolled": `${(cue.heading.value / FINE_TURN) * NOTCH}px` }}
      onPointerDown={roll}
      onWheel={({ deltaY, currentTarget }) =>
        currentTarget.closest(":disabled") || cue.turn(Math.sign(deltaY) * FINE_TURN)
      }
    >
      <button type="button" aria-label={words.left} onClick={() => cue.turn(-FINE_TURN)}>
        <Icon svg={upIcon} />
      </button>
      <button type="button" aria-label={words.right} onClick={() => cue.turn(FINE_TURN)}>
        <Icon svg={downIcon} />
      </button>
    </div>
  );
}
