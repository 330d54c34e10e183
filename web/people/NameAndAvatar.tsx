/** Choosing a name and an avatar: when asked to on a first visit, or at any time after. */
import "./NameAndAvatar.css";
import { batch, signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { AVATARS, type AvatarId } from "#shared/protocol/avatars.ts";
import { t } from "#shared/text/message.ts";
import type { ConnectedTable } from "#web/connection/connection.ts";
import { order } from "#web/connection/order.ts";
import { playerAvatar, playerName, setPlayerName, unasked } from "#web/identity.ts";
import { text } from "#web/text.ts";
import { Banner } from "#web/ui/Banner.tsx";
import { Button } from "#web/ui/Button.tsx";
import { Dialog } from "#web/ui/Dialog.tsx";
import { NameField } from "#web/ui/NameField.tsx";
import { toast } from "#web/ui/toast.tsx";
import { Face } from "./Face.tsx";
import { findMember } from "./members.ts";
import { IAm } from "./Returning.tsx";

const avatarNames = (): Record<AvatarId, string> => ({
  cat: t("Cat"),
  dog: t("Dog"),
  bird: t("Bird"),
  fish: t("Fish"),
  rabbit: t("Rabbit"),
  turtle: t("Turtle"),
  squirrel: t("Squirrel"),
  snail: t("Snail"),
  rocket: t("Rocket"),
  anchor: t("Anchor"),
  flower: t("Flower"),
  cherry: t("Cherry"),
  moon: t("Moon"),
  sun: t("Sun"),
  ghost: t("Ghost"),
  umbrella: t("Umbrella"),
  leaf: t("Leaf"),
  music: t("Music"),
});

function sayTaken(choosing: Event): void {
  choosing.preventDefault();
  toast(t("Someone at this table has that avatar."));
}

interface FormProps extends ConnectedTable {
  label: string;
  autofocus?: boolean;
  onSaved(): void;
  /** Buttons that go before Save. */
  children?: ComponentChildren;
}

function NameAndAvatarForm({
  connection,
  table,
  onSaved,
  children,
  ...field
}: FormProps): JSX.Element {
  const group = useId();
  const everyone = [...table.seats, ...table.bench];
  const own = findMember(table, table.you.member);
  const [initial] = useState(own?.name ?? playerName());
  const [name, setName] = useState<string | null>(initial);
  const [avatar, setAvatar] = useState(own?.avatar);
  const save = (event: Event): void => {
    event.preventDefault();
    if (!name) return;
    // A seat that came from another device may have another name, so the table is told even of no change.
    void order(connection, { type: "rename", name, avatar });
    batch(() => {
      setPlayerName(name);
      playerAvatar.value = avatar ?? null;
    });
    onSaved();
  };
  const labels = avatarNames();
  const isTaken = (id: AvatarId): boolean =>
    everyone.some((other) => other !== own && other?.avatar === id);
  return (
    <form class="look" onSubmit={save}>
      <NameField {...field} initial={initial} onInput={setName} />
      <fieldset class="look-avatars" aria-label={t("Your avatar")}>
        <div>
          {AVATARS.map((each) => (
            <label key={each}>
              <input
                type="radio"
                name={group}
                aria-label={labels[each]}
                checked={each === avatar}
                aria-disabled={isTaken(each)}
                onClick={(event) => isTaken(each) && sayTaken(event)}
                onChange={() => setAvatar(each)}
              />
              <Face avatar={each} name="" seat={null} />
            </label>
          ))}
        </div>
      </fieldset>
      <footer>
        {children}
        <Button type="submit" variant="primary" disabled={!name}>
          {text.site.seats.save}
        </Button>
      </footer>
    </form>
  );
}

export const NameAndAvatarDialog = ({
  onClose,
  ...props
}: ConnectedTable & { onClose(): void }): JSX.Element => (
  <Dialog title={text.site.seats.rename} onClose={onClose}>
    <NameAndAvatarForm {...props} label={text.site.settings.name} autofocus onSaved={onClose} />
  </Dialog>
);

/** The made-up name about which this page is asking. The question goes once that has changed. */
const asking = signal<string | null>(null);

/** Asks a first-time visitor who they are: in the waiting room itself, or in a notice over a game. */
export function Introduction({
  inRoom,
  ...props
}: ConnectedTable & { inRoom: boolean }): JSX.Element | null {
  const [open, setOpen] = useState(false);
  const member = props.table.you.member !== undefined;
  useEffect(() => {
    if (!member || !unasked.peek()) return;
    asking.value = playerName();
    unasked.value = false;
  }, [member]);
  if (!member || asking.value !== playerName()) return null;

  const done = (): void => {
    asking.value = null;
  };
  const later = (
    <Button variant="quiet" onClick={done}>
      {text.people.requests.dismiss}
    </Button>
  );
  if (inRoom)
    return (
      <section class="panel introduction" aria-label={t("Introduce yourself")}>
        <NameAndAvatarForm {...props} label={t("What do your friends call you?")} onSaved={done}>
          {later}
        </NameAndAvatarForm>
        <IAm {...props} />
      </section>
    );
  if (open) return <NameAndAvatarDialog {...props} onClose={done} />;
  return (
    <Banner kind="chat" message={t("You are {name} here.", { name: playerName() })}>
      {later}
      <Button variant="primary" onClick={() => setOpen(true)}>
        {t("Change")}
      </Button>
    </Banner>
  );
}
