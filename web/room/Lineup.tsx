/** Under the seats: the teams, and the bench. */
import "./Lineup.css";
import shuffleIcon from "lucide-static/icons/shuffle.svg?raw";
import type { JSX } from "preact";
import { t } from "#shared/text/message.ts";
import { order } from "#web/connection/order.ts";
import { Face } from "#web/people/Face.tsx";
import { describeBenched, listBench, teamsOf } from "#web/people/members.ts";
import { RotationChoice, rotationWords } from "#web/people/Rotation.tsx";
import { text } from "#web/text.ts";
import { Button } from "#web/ui/Button.tsx";
import type { RoomProps } from "./Room.tsx";
import { SwapButton, type Swapping } from "./swapping.tsx";

type Props = RoomProps & { swapping: Swapping | null };

function Teams({ table, names }: Props): JSX.Element | null {
  const teams = teamsOf(table);
  if (teams.length === 0) return null;
  return (
    <ul class="teams" aria-label={t("Teams")}>
      {teams.map((seats, team) => (
        <li key={team} data-team={team}>
          {seats.map((seat) => (
            <bdi key={seat} class={names[seat] ? "ellipsis" : "ellipsis dim"}>
              {names[seat] || t("Free seat")}
            </bdi>
          ))}
        </li>
      ))}
    </ul>
  );
}

function Bench({ connection, table, names, swapping }: Props): JSX.Element | null {
  const bench = listBench(table, names);
  const own = bench.find(({ yours }) => yours);
  if (bench.length === 0) return null;
  return (
    <section class="panel bench" aria-label={t("On the bench")}>
      <header>
        <h2>{t("On the bench")}</h2>
        {own && (
          <Button
            variant="quiet"
            onClick={() => order(connection, { type: own.sittingOut ? "join" : "sitOut" })}
          >
            {own.sittingOut ? t("Count me in") : t("Sit out")}
          </Button>
        )}
      </header>
      <ol>
        {bench.map((each) => {
          const { member, name, yours, present, sittingOut } = each;
          const facts = [
            yours && text.site.seats.you,
            each.visitor && t("Visitor"),
            describeBenched(each),
          ];
          return (
            <li
              key={member}
              data-yours={yours}
              data-next={each.next}
              data-idle={!present || sittingOut}
            >
              <Face {...each} />
              <p>
                <bdi class="ellipsis" title={name}>
                  {name}
                </bdi>
                <small>{facts.filter(Boolean).join(" · ")}</small>
              </p>
              {swapping && !sittingOut && (
                <SwapButton swapping={swapping} place={member} name={name} />
              )}
            </li>
          );
        })}
      </ol>
      {table.you.host ? (
        <RotationChoice connection={connection} table={table} />
      ) : (
        <p class="field-help">{rotationWords()[table.settings.rotation].help}</p>
      )}
    </section>
  );
}

export function Lineup(props: Props): JSX.Element {
  const { connection, table, swapping } = props;
  return (
    <>
      <Teams {...props} />
      {swapping && (
        <div class="swap-help">
          <p role="status">
            {swapping.held === null
              ? t("Tap two people to swap them.")
              : t("Now tap who to swap with.")}
          </p>
          {teamsOf(table).length > 0 && (
            <Button icon={shuffleIcon} onClick={() => order(connection, { type: "shuffleSeats" })}>
              {t("Shuffle")}
            </Button>
          )}
        </div>
      )}
      <Bench {...props} />
    </>
  );
}
