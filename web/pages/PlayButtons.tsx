import "./PlayButtons.css";
import playIcon from "lucide-static/icons/play.svg?raw";
import inviteIcon from "lucide-static/icons/user-plus.svg?raw";
import type { ComponentProps, JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { t } from "#shared/text/message.ts";
import { reloadIfStale } from "#web/build.ts";
import type { GameEntry } from "#web/table/game.ts";
import { Button } from "#web/ui/Button.tsx";
import { toast } from "#web/ui/toast.tsx";
import { inviteFriends, type Launcher, playNow } from "./launch.ts";

export interface GameProps {
  game: string;
  entry: GameEntry;
}

type LaunchProps = GameProps & ComponentProps<typeof Button> & { launcher: Launcher };

export function LaunchButton({ game, entry, launcher, ...button }: LaunchProps): JSX.Element {
  const { route } = useLocation();
  const [busy, setBusy] = useState(false);
  const warm = (): Promise<unknown> => Promise.allSettled([launcher.warm(game, entry)]);
  const open = async (): Promise<void> => {
    setBusy(true);
    void warm();
    const opened = await launcher.open(game, entry).catch(reloadIfStale);
    if (opened && "path" in opened) return route(opened.path);
    setBusy(false);
    toast(opened?.refusal ?? t("Check your connection, then reload the page."));
  };
  return <Button {...button} busy={busy} onPointerEnter={warm} onClick={open} />;
}

export const PlayButtons = ({ bare, ...props }: GameProps & { bare?: boolean }): JSX.Element => (
  <div class="play-buttons">
    <LaunchButton {...props} launcher={playNow} variant="primary" icon={bare ? "" : playIcon}>
      {t("Play now")}
    </LaunchButton>
    <LaunchButton {...props} launcher={inviteFriends} icon={bare ? "" : inviteIcon}>
      {t("Invite friends")}
    </LaunchButton>
  </div>
);
