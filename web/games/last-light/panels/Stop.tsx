/** Between acts: the fork, a camp, a trader or an event. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { seatOf } from "#shared/games/last-light/counts.ts";
import { objection } from "#shared/games/last-light/moves.ts";
import { type Choice, choicesOf } from "#shared/games/last-light/roads.ts";
import { describeChoice, describeStop } from "#shared/games/last-light/text/roads.ts";
import type { Stop as StopView, View } from "#shared/games/last-light/types.ts";
import { at } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import type { PlayProps } from "#web/table/game.ts";
import { Button } from "#web/ui/Button.tsx";
import { landscapeArt } from "../art/landscape.ts";
import { Card, Tile } from "../Cards.tsx";
import { nearnessOf } from "../danger.ts";
import { GameIcon } from "../GameIcon.tsx";
import { Painted } from "../Painted.tsx";
import { signOf } from "../pictures.ts";
import type { LastLight } from "../types.ts";
import { Question } from "./Question.tsx";

/** A camp has one choice of each of these for every card of the deck, so they are asked in two steps. */
const chores = () => ({
  upgrade: {
    picture: "oldSmith",
    name: t("Upgrade a card"),
    line: t("It is stronger or cheaper for the rest of the run."),
  },
  scrap: {
    picture: "bonfire",
    name: t("Scrap a card"),
    line: t("It leaves your deck, so the others come more often."),
  },
});

export function Stop({
  play,
  view,
  stop,
}: PlayProps<LastLight> & { view: View; stop: StopView }): JSX.Element {
  const { words, panels } = play.text;
  const [chore, setChore] = useState<[id: string, name: string] | null>(null);
  const seat = seatOf(view);
  const choices = choicesOf(view, seat);
  const under = (id: string): Choice[] =>
    choices.filter((choice) => choice.id.startsWith(`${id}:`));
  const folded = Object.entries(chores()).filter(([id]) => under(id).length > 0);
  const leave = choices.find(({ id }) => id === "leave");
  const shown = chore
    ? under(chore[0])
    : choices.filter((each) => each !== leave && !folded.some(([id]) => under(id).includes(each)));

  function pressing({ id }: Choice) {
    const move = { type: "choose", choice: id } as const;
    const refusal = objection(view, seat, move);
    return { act: () => play.move(move), barred: refusal && words.refusals[refusal] };
  }
  const price = ({ price: coins }: Choice): JSX.Element | null =>
    coins ? (
      <span class="light-price">
        <GameIcon path={signOf("coins")} />{" "}
        {t("{coins, plural, one {# coin} other {# coins}}", { coins })}
      </span>
    ) : null;
  const { name, line } = describeStop(stop);
  const purse = [
    [panels.counters.health.name, `${view.health}/${view.maxHealth}`],
    [panels.counters.light.name, view.light],
    [panels.counters.coins.name, at(view.players, seat).coins],
  ];
  // The way out stays in sight, however many wares or cards stand above it.
  const footer = chore ? (
    <Button onClick={() => setChore(null)}>{t("Back")}</Button>
  ) : (
    leave && <Button onClick={pressing(leave).act}>{describeChoice(leave, view).name}</Button>
  );
  const outlook = { night: stop.at === "camp", nearness: nearnessOf(view) };
  return (
    <Question play={play} title={chore?.[1] ?? name} footer={footer}>
      {!chore && stop.at !== "trader" && (
        <Painted class="light-vista" art={landscapeArt(view.options.world, outlook)} />
      )}
      {!chore && <p>{line}</p>}
      <p class="light-purse">
        {purse.map(([label, value]) => (
          <span key={label}>
            {label} <b>{value}</b>
          </span>
        ))}
      </p>
      <div class="light-cards light-dealt" style={chore ? "--card: 8rem" : undefined}>
        {shown.map(
          (choice) =>
            choice.card && (
              <Card key={choice.id} kind={choice.card} {...pressing(choice)}>
                {price(choice)}
              </Card>
            ),
        )}
      </div>
      <div class="light-tiles">
        {shown.map(
          (choice) =>
            !choice.card && (
              <Tile
                key={choice.id}
                picture={choice.picture}
                tone={choice.road?.at ?? (choice.relic ? "relic" : choice.id)}
                {...describeChoice(choice, view)}
                {...pressing(choice)}
              >
                {price(choice)}
              </Tile>
            ),
        )}
        {!chore &&
          folded.map(([id, tile]) => (
            <Tile key={id} tone="trader" {...tile} act={() => setChore([id, tile.name])} />
          ))}
      </div>
    </Question>
  );
}
