/** The table for one. Its goal and its buttons take the place that is kept for notices. */
import handIcon from "lucide-static/icons/hand.svg?raw";
import listIcon from "lucide-static/icons/layout-grid.svg?raw";
import againIcon from "lucide-static/icons/refresh-cw.svg?raw";
import undoIcon from "lucide-static/icons/undo-2.svg?raw";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { CHALLENGES, type Challenge, starsOf } from "#shared/games/poker-pool/challenges/index.ts";
import { describeChallenge } from "#shared/games/poker-pool/text/challenges.ts";
import { at } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import type { Session } from "#web/screen/session.ts";
import TableScreen from "#web/screen/TableScreen.tsx";
import { Banner } from "#web/ui/Banner.tsx";
import { Button, IconButton } from "#web/ui/Button.tsx";
import { Dialog } from "#web/ui/Dialog.tsx";
import { useKey } from "#web/ui/keys.ts";
import { Hand } from "../../panels/Hand.tsx";
import { Stars } from "./Stars.tsx";
import { Solo } from "./solo.ts";

export const HALL = "/games/poker-pool/hall";

function Verdict({ solo, challenge }: { solo: Solo; challenge: Challenge }): JSX.Element | null {
  const [aside, setAside] = useState(false);
  const { state } = solo.practice.value;
  const won = starsOf(state);
  const next = won > 0 && CHALLENGES[CHALLENGES.indexOf(challenge) + 1];
  if (aside) return null;
  const footer = (
    <>
      <a class="button button-quiet" href={HALL}>
        {t("All challenges")}
      </a>
      <Button variant={won > 0 ? "secondary" : "primary"} onClick={() => solo.restart()}>
        {t("Try again")}
      </Button>
      {next && (
        <a class="button button-primary" href={`${HALL}?play=${next.id}`}>
          {t("Next challenge")}
        </a>
      )}
    </>
  );
  const title = won > 0 ? t("Challenge complete") : t("Not this time");
  return (
    <Dialog title={title} class="pool-verdict" footer={footer} onClose={() => setAside(true)}>
      <Stars won={won} />
      <Hand cards={at(state.hands, 0)} />
      <p>
        {t("You took {shots, plural, one {# shot} other {# shots}}.", {
          shots: state.solo?.shots ?? 0,
        })}
      </p>
      <p class="dim">{describeChallenge(challenge).line}</p>
    </Dialog>
  );
}

function Tools({ solo, session: { play } }: { solo: Solo; session: Session }): JSX.Element {
  const { route } = useLocation();
  const { challenge } = solo;
  const practice = solo.practice.value;
  const { phase, inHand, ending } = practice.state;
  const caughtUp = play.shown.value.moves === play.latest.value.moves;
  const takeBack = !challenge && practice.past.length > 0 ? () => solo.act("undo") : null;
  useKey("u", takeBack);
  return (
    <>
      <Banner kind="tools" message={challenge ? describeChallenge(challenge).line : t("Practice")}>
        {!challenge && (
          <>
            <IconButton
              icon={undoIcon}
              label={t("Undo the last shot")}
              aria-keyshortcuts="u"
              barred={!takeBack && t("There is no shot to undo.")}
              onClick={() => takeBack?.()}
            />
            <IconButton
              icon={handIcon}
              label={t("Pick up the cue ball")}
              barred={
                (phase !== "shot" || inHand !== null) &&
                t("You can pick it up between shots, once it has been played.")
              }
              onClick={() => solo.act("pickUp")}
            />
          </>
        )}
        <IconButton
          icon={againIcon}
          label={challenge ? t("Start again") : t("New rack")}
          onClick={() => solo.restart()}
        />
        <IconButton
          icon={listIcon}
          label={t("Rivals and challenges")}
          onClick={() => route(HALL)}
        />
      </Banner>
      {challenge && ending && caughtUp && <Verdict solo={solo} challenge={challenge} />}
    </>
  );
}

/** Without a challenge, it is the practice table. */
export function SoloTable({ challenge }: { challenge: Challenge | undefined }): JSX.Element {
  const [solo] = useState(() => new Solo(challenge));
  return (
    <TableScreen
      connection={solo.table}
      dock={(session) => <Tools solo={solo} session={session} />}
    />
  );
}
