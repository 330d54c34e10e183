import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import {
  PERK_IDS,
  type Perk,
  TRAVELLER_IDS,
  TRAVELLERS,
} from "#shared/games/last-light/content/index.ts";
import { findsOf, owns } from "#shared/games/last-light/progress.ts";
import { helpOf, lineOf } from "#shared/games/last-light/text/lasting.ts";
import type { View } from "#shared/games/last-light/types.ts";
import { t } from "#shared/text/message.ts";
import type { PlayProps } from "#web/table/game.ts";
import { Button } from "#web/ui/Button.tsx";
import { Fold } from "#web/ui/Fold.tsx";
import { landscapeArt } from "../art/landscape.ts";
import { Card, Tile } from "../Cards.tsx";
import { Painted } from "../Painted.tsx";
import { lastTraveller } from "../preferences.ts";
import { progress } from "../progress.ts";
import type { LastLight } from "../types.ts";
import { Question } from "./Question.tsx";

/** Who goes, and with what perk. With nothing to choose from, it sets out at once. */
export function SetOut({ play, view }: PlayProps<LastLight> & { view: View }): JSX.Element | null {
  const { terms } = play.text;
  const { daily, world } = view.options;
  const travellers = TRAVELLER_IDS.filter((id) => owns(progress.value, id));
  const perks = PERK_IDS.filter((id) => owns(progress.value, id));
  const [traveller, setTraveller] = useState(
    travellers.find((id) => id === lastTraveller.peek()) ?? "wayfarer",
  );
  const [perk, setPerk] = useState<Perk | null>(null);
  const asks = !daily && (travellers.length > 1 || perks.length > 0);
  const setOut = (): void => {
    lastTraveller.value = traveller;
    const brought = daily ? {} : { traveller, unlocked: findsOf(progress.value) };
    void play.move({ type: "perk", perk, ...brought });
  };
  useEffect(() => {
    // On a timer, so that it is never taken for part of a gesture.
    const timer = asks ? undefined : setTimeout(setOut);
    return () => clearTimeout(timer);
  }, []);
  if (!asks) return null;

  const { deck } = TRAVELLERS[traveller];
  const go = (
    <Button variant="primary" onClick={setOut}>
      {t("Set out")}
    </Button>
  );
  return (
    <Question play={play} title={terms.worlds[world].name} footer={go}>
      <Painted class="light-vista" art={landscapeArt(world, { nearness: 0 })} />
      <p>{terms.worlds[world].line}</p>
      <h3>{t("Traveller")}</h3>
      <div class="light-tiles">
        {travellers.map((id) => (
          <Tile
            key={id}
            picture={id}
            name={terms.name(id)}
            line={lineOf(id)}
            help={helpOf(id)}
            chosen={id === traveller}
            act={() => setTraveller(id)}
          />
        ))}
      </div>
      {perks.length > 0 && <h3>{t("Bring one perk, or none")}</h3>}
      <div class="light-tiles">
        {perks.map((id) => (
          <Tile
            key={id}
            tone="perk"
            picture={id}
            name={terms.name(id)}
            line={lineOf(id)}
            help={helpOf(id)}
            chosen={id === perk}
            act={() => setPerk(id === perk ? null : id)}
          />
        ))}
      </div>
      <Fold summary={t("Starting deck")}>
        <div class="light-cards" style="--card: 7rem">
          {[...new Set(deck)].map((kind) => (
            <Card key={kind} kind={kind}>
              ×{deck.filter((each) => each === kind).length}
            </Card>
          ))}
        </div>
      </Fold>
    </Question>
  );
}
