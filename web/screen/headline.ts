import type { GameResult } from "#shared/protocol/frames.ts";
import { type Play, yourSeat } from "#web/table/play.ts";
import { text } from "#web/text.ts";

/** How a game ended, for this viewer. */
export function headline({ ending, winners, scores }: GameResult, play: Play): string {
  const words = text.table.ending;
  const you = yourSeat(play);
  // A bot that finished for someone plays under their name, but the win is not theirs.
  const names = play.names.value.map((name, seat) => {
    const player = play.players.value[seat];
    return player?.bot && player.name ? words.botOf(name) : name;
  });
  const others = names.filter((_, seat) => seat !== you && winners.includes(seat));
  const [first] = others;
  if (ending === "abandoned" || ending === "faulted") return words[ending];
  if (winners.length === 0) return words.lost;
  if (winners.length === scores.length && scores.length > 1) return words.allWin;
  if (first === undefined) return words.youWin;
  if (others.length < winners.length) return words.youShare(others);
  return others.length === 1 ? words.wins(first) : words.share(others);
}

/** Whether those who are looking at this screen have won. Watchers cheer for any person. */
export function isOwnWin({ winners }: GameResult, play: Play): boolean {
  const you = yourSeat(play);
  return winners.some((seat) => !play.players.value[seat]?.bot && (you ?? seat) === seat);
}
