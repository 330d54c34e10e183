import rulesIcon from "lucide-static/icons/book-open.svg?raw";
import deviceIcon from "lucide-static/icons/smartphone.svg?raw";
import quickIcon from "lucide-static/icons/zap.svg?raw";
import type { JSX } from "preact";
import { t } from "#shared/text/message.ts";
import { Icon } from "#web/ui/Icon.tsx";
import { quickMatch, setUpHere } from "../launch.ts";
import { type GameProps, LaunchButton } from "../PlayButtons.tsx";

/** The ways into a game beside Play now and Invite friends. */
export const OtherWays = (props: GameProps): JSX.Element => (
  <div class="other-ways">
    <LaunchButton {...props} launcher={quickMatch} variant="quiet" icon={quickIcon}>
      {t("Quick match")}
    </LaunchButton>
    <LaunchButton {...props} launcher={setUpHere} variant="quiet" icon={deviceIcon}>
      {t("Set up on this device")}
    </LaunchButton>
    <a class="button button-quiet" href={`/rules/${props.game}`}>
      <Icon svg={rulesIcon} />
      {t("Rules")}
    </a>
    {props.entry.pages?.map(({ path, name }) => (
      <a key={path} class="button button-quiet" href={`/games/${props.game}/${path}`}>
        {name()}
      </a>
    ))}
  </div>
);
