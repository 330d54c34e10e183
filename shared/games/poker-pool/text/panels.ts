import { t } from "#shared/text/message.ts";
import { series } from "#shared/text/prose.ts";

export const panels = {
  progress: {
    break: t("The break"),
    mapping: (placed: number): string => t("Suit mapping: {placed} of 4", { placed }),
    racing: t("Hand race"),
    stand: (turns: number): string =>
      t("Stand: {turns, plural, one {# turn} other {# turns}} left", { turns }),
  },
  rolling: t("Rolling…"),
  scratch: (player: string | null, next: string): string =>
    player === null
      ? t("You potted the cue ball. {next}", { next })
      : t("{player} potted the cue ball. {next}", { player, next }),
  placing: {
    behindString: t("Your break: first put the cue ball behind the line."),
    anywhere: t("Drag it to any free spot."),
    done: t("Place here"),
    again: t("Move ball"),
  },
  controls: {
    left: t("Aim a little to the left"),
    right: t("Aim a little to the right"),
    power: t("Power"),
    shoot: t("Shoot"),
    endTurn: t("End turn"),
    stand: t("Stand"),
    choose: t("Choose"),
  },
  suit: {
    title: t("Give this pocket a suit"),
    help: t("You take the card, and the pocket keeps its suit for both players."),
  },
  wild: {
    title: t("Name any card"),
    help: t("A wild ball in a wild pocket is any card that you do not hold."),
  },
  discard: {
    title: t("Discard one card"),
    help: t("A hand holds five."),
    leaves: (hand: string): string => t("Leaves: {hand}", { hand }),
    confirm: t("Discard"),
  },
  illegalBreak: {
    title: t("Illegal break"),
    help: (rails: number): string =>
      t("Nothing dropped, and fewer than {rails} balls reached a rail.", { rails }),
    accept: t("Play it as it lies"),
    rerack: t("Re-rack and break"),
  },
  ending: {
    misses: (loser: string, misses: number): string =>
      t("{loser} missed {misses} turns in a row.", { loser, misses }),
    betterClass: (winning: string, losing: string): string =>
      t("{winning} beats {losing}.", { winning, losing: losing.toLowerCase() }),
    higherCards: t("The hands rank alike, so the higher cards win."),
    tieStood: (winner: string): string => t("The hands are equal, and {winner} Stood.", { winner }),
    tieShot: (winner: string): string =>
      t("The hands are equal, and {winner} brought the showdown.", { winner }),
    result: (hands: string[]): string => t("Poker Pool: {hands}", { hands: series(hands) }),
  },
  tuning: {
    title: t("Tuning"),
    warning: t("A game that is changed here is not recorded."),
    pocketSize: t("Pocket size"),
    capture: t("Capture"),
    power: t("Power"),
    friction: t("Friction"),
    overlays: t("Collision overlays"),
    reset: t("Reset"),
    copy: t("Copy config"),
  },
  keys: {
    aim: t("Aim finely, or with Shift quickly. With ball in hand, move the cue ball"),
    turn: t("Aim in larger steps"),
    next: t("Aim at the next ball that can be potted"),
    power: t("Less or more power"),
    shoot: t("Shoot, or place the cue ball"),
    cancel: t("Cancel a drag, as the right mouse button does"),
    place: t("With ball in hand, pick it up or put it down"),
    stand: t("Stand"),
    endTurn: t("End the turn"),
    choose: t("Pick a suit, or a card to discard"),
    discard: t("Discard it"),
    tuning: t("Tuning panel, on this device only"),
  },
};
