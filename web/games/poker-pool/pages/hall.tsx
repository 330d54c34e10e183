/** The ladder of named opponents, the practice table and the challenges. */
import "./hall.css";
import type { JSX } from "preact";
import { useLocation } from "preact-iso";
import { OPPONENTS, type Opponent } from "#shared/games/poker-pool/bots/skills.ts";
import { CHALLENGES, type Challenge } from "#shared/games/poker-pool/challenges/index.ts";
import { LENGTH, WIDTH } from "#shared/games/poker-pool/physics/table.ts";
import { describeChallenge } from "#shared/games/poker-pool/text/challenges.ts";
import { characters } from "#shared/games/poker-pool/text/characters.ts";
import { sum } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import { createLocalTable } from "#web/connection/local.ts";
import { Page } from "#web/frame/Page.tsx";
import { Button } from "#web/ui/Button.tsx";
import { CuePicture } from "../panels/CuePicture.tsx";
import { portraits } from "../portraits/index.ts";
import { beaten, chosenCue, stars } from "../progress.ts";
import { nextRival } from "../rivals.ts";
import { HALL, SoloTable } from "./hall/SoloTable.tsx";
import { Stars } from "./hall/Stars.tsx";

function Rival({ rival }: { rival: Opponent }): JSX.Element {
  const { route } = useLocation();
  const { name, style } = characters[rival];
  const [won, next, inUse] = [
    beaten.value.includes(rival),
    rival === nextRival(),
    chosenCue.value === rival,
  ];
  const play = (): void =>
    route(`/local/${createLocalTable({ game: "poker-pool", bots: [rival], start: true })}`);
  const useCue = (): void => {
    chosenCue.value = inUse ? null : rival;
  };
  return (
    <li class="panel" data-next={next} data-won={won}>
      <img src={portraits[rival]} alt="" width={64} height={64} />
      <div>
        <h3>
          {name} <small>{won ? t("Beaten") : next && t("Next up")}</small>
        </h3>
        <p class="dim">{style}</p>
      </div>
      <CuePicture owner={rival} />
      <footer>
        <Button variant={next ? "primary" : "secondary"} onClick={play}>
          {t("Play {name}", { name })}
        </Button>
        {won && (
          <Button variant="quiet" aria-pressed={inUse} onClick={useCue}>
            {inUse ? t("Your cue") : t("Use this cue")}
          </Button>
        )}
      </footer>
    </li>
  );
}

const POCKETS = [0, LENGTH / 2, LENGTH].flatMap((x) => [0, WIDTH].map((y) => ({ cx: x, cy: y })));

function ChallengeLink({ challenge }: { challenge: Challenge }): JSX.Element {
  const { name, line } = describeChallenge(challenge);
  return (
    <li>
      <a class="panel" href={`${HALL}?play=${challenge.id}`}>
        <svg viewBox={`-100 -100 ${LENGTH + 200} ${WIDTH + 200}`} aria-hidden="true">
          <rect
            x={-50}
            y={-50}
            width={LENGTH + 100}
            height={WIDTH + 100}
            rx={60}
            fill="#17868c"
            stroke="#6e3719"
            stroke-width={100}
          />
          {POCKETS.map((centre, pocket) => (
            <circle key={pocket} {...centre} r={74} fill="#08080f" />
          ))}
          {Object.entries(challenge.balls).map(([ball, [cx, cy]]) => (
            <circle key={ball} cx={cx} cy={cy} r={50} fill={ball === "0" ? "#fff" : "#f5b81c"} />
          ))}
        </svg>
        <h3>{name}</h3>
        <p class="dim">{line}</p>
        <Stars won={stars.value[challenge.id] ?? 0} />
      </a>
    </li>
  );
}

export default function Hall(): JSX.Element {
  const { play } = useLocation().query;
  const challenge = CHALLENGES.find(({ id }) => id === play);
  if (challenge || play === "practice") return <SoloTable key={play} challenge={challenge} />;
  const won = sum(CHALLENGES.map(({ id }) => stars.value[id] ?? 0));
  return (
    <Page title={t("Rivals and challenges")} class="pool-hall">
      <header>
        <h1>{t("The pool hall")}</h1>
        <a class="button button-secondary" href={`${HALL}?play=practice`}>
          {t("Practice table")}
        </a>
      </header>
      <h2>{t("Rivals")}</h2>
      <p class="dim">{t("Each is better than the last. Beat one, and their cue is yours.")}</p>
      <ol class="pool-rivals">
        {OPPONENTS.map((rival) => (
          <Rival key={rival} rival={rival} />
        ))}
      </ol>
      <h2>{t("Challenges")}</h2>
      <p class="dim">
        {t("Make the hand in as few shots as you can. You have {won} of {all} stars.", {
          won,
          all: 3 * CHALLENGES.length,
        })}
      </p>
      <ol class="pool-challenges">
        {CHALLENGES.map((each) => (
          <ChallengeLink key={each.id} challenge={each} />
        ))}
      </ol>
    </Page>
  );
}
