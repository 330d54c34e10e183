import { sayEstimate } from "#shared/kit/reasons.ts";
import { at } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import type { Effect } from "../content/effects.ts";
import { seatOf } from "../counts.ts";
import { effectsOf, legalMoves, type Move, type PlayMove } from "../moves.ts";
import { isWasted, preview } from "../preview.ts";
import type { View } from "../types.ts";
import { terms } from "./terms.ts";

const PURPOSES: Partial<Record<Effect["does"], string>> = {
  draw: t("More cards give you more to play."),
  energy: t("More energy pays for more cards."),
  edge: t("Makes your next strike stronger."),
  ward: t("Softens the next hurts."),
  coins: t("Coins buy cards and relics."),
};

function whyPlay(move: PlayMove, view: View): string {
  const seat = seatOf(view);
  const { sure, ending, cleared, repelled, health, light, progress } = preview(view, seat, move);
  const [first] = cleared;
  if (sure && ending === "won") return t("Wins the run.");
  if (first && !sure) return t("Should clear {hazard}.", { hazard: terms.name(first) });
  if (cleared.length > 1) return t("Clears {count} hazards.", { count: cleared.length });
  if (first) return t("Clears {hazard}.", { hazard: terms.name(first) });
  if (sure && repelled.length > 0) return t("Gets a hazard out of the row.");
  if (sure && health > 0) return t("Restores {health} health.", { health });
  if (sure && light > 0) return t("Wins back {light} light.", { light });
  if (sure && progress > 0) return t("Strikes for {progress}, towards a clear.", { progress });
  if (isWasted(view, seat, move)) return sayEstimate();
  const effects = effectsOf(view, seat, move) ?? [];
  if (effects.length === 0) return t("Gets it out of your hand.");
  return effects.flatMap(({ does }) => PURPOSES[does] ?? [])[0] ?? sayEstimate();
}

function whyChoose(choice: string, { health, maxHealth }: View): string {
  const [deed] = choice.split(":");
  if (deed === "rest" || (deed === "camp" && health < maxHealth))
    return t("You are on {health} of {maxHealth} health.", { health, maxHealth });
  if (deed === "upgrade") return t("It stays stronger for the rest of the run.");
  if (deed === "scrap") return t("Your other cards will come round sooner.");
  if (deed === "danger") return t("Clearing it wins a relic.");
  if (deed === "leave") return t("The bot sees nothing here that is worth buying.");
  if (deed === "buy") return t("The bot rates it the best buy for your coins.");
  return sayEstimate();
}

export function why(move: Move, view: View): string {
  switch (move.type) {
    case "play":
      return whyPlay(move, view);
    case "choose":
      return whyChoose(move.choice, view);
    case "perk":
      return t("Any traveller will do: the bot picks by chance.");
    case "letGo":
      return t("Gets a hazard out of the row.");
    case "answer":
      return move.kind
        ? t("The bot rates it the best of those offered.")
        : t("Your other cards will come round sooner.");
    case "endTurn": {
      const { energy } = at(view.players, seatOf(view));
      if (!legalMoves(view).some(({ type }) => type === "play"))
        return t("You have no card that you may play.");
      return energy > 0
        ? t("Saves {energy} energy for a later turn.", { energy })
        : t("The bot sees no gain in another card.");
    }
  }
}
