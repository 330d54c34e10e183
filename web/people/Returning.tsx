/** "I am": someone who has lost their key names the member they are, and another confirms it. */
import "./Returning.css";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "#shared/text/message.ts";
import type { ConnectedTable } from "#web/connection/connection.ts";
import { order } from "#web/connection/order.ts";
import { playerAvatar, setPlayerName } from "#web/identity.ts";
import { text } from "#web/text.ts";
import { Banner } from "#web/ui/Banner.tsx";
import { Button } from "#web/ui/Button.tsx";
import { Dialog } from "#web/ui/Dialog.tsx";
import { findMember, listMembers } from "./members.ts";
import { useNames } from "./names.ts";

/** Offered while there is a member who is not here. */
export function IAm({ connection, table }: ConnectedTable): JSX.Element | null {
  const [open, setOpen] = useState(false);
  const absent = listMembers(table, useNames(table)).filter(({ present }) => !present);
  if (connection.local || absent.length === 0) return null;
  const ask = (member: string): void => {
    setOpen(false);
    void order(connection, { type: "iAm", member });
  };
  return (
    <>
      <Button variant="quiet" onClick={() => setOpen(true)}>
        {t("Played here before?")}
      </Button>
      {open && (
        <Dialog title={t("Who are you?")} onClose={() => setOpen(false)}>
          <p>{t("Another member confirms it, and you get back your place and your standings.")}</p>
          <div class="returning-members">
            {absent.map(({ member, name }) => (
              <Button key={member} onClick={() => ask(member)}>
                {t("I am {name}", { name })}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

/** Everyone sees the question, and those who may answer it get the buttons. */
export function Returning({ connection, table }: ConnectedTable): JSX.Element | null {
  const members = listMembers(table, useNames(table));

  const asking = table.returning ?? [];
  const own = asking.find(({ yours }) => yours);

  // Once the member that this device named is no longer apart from it, it takes their look too.
  const named = useRef<string>(undefined);
  useEffect(() => {
    const self = findMember(table, table.you.member);
    if (!own && self?.name && self.name === named.current) {
      setPlayerName(self.name);
      playerAvatar.value = self.avatar ?? null;
    }
    named.current = own && (findMember(table, own.member)?.name ?? "");
  }, [own?.member]);

  const asked = own ?? asking[0];
  if (!asked) return null;
  const { member, name, yours, mayAnswer } = asked;
  const who = members.find((each) => each.member === member)?.name ?? "";
  if (yours)
    return (
      <Banner kind="request" message={t("Waiting for a member to confirm you as {who}.", { who })}>
        <Button onClick={() => order(connection, { type: "iAm", member: null })}>
          {text.people.requests.withdraw}
        </Button>
      </Banner>
    );
  const answer = (agree: boolean) => () => order(connection, { type: "answerIAm", member, agree });
  return (
    <Banner kind="request" message={t("{name} says: “I am {who}.”", { name, who })}>
      {mayAnswer && (
        <>
          <Button variant="quiet" onClick={answer(false)}>
            {text.people.requests.refuse}
          </Button>
          <Button variant="primary" onClick={answer(true)}>
            {t("Confirm")}
          </Button>
        </>
      )}
    </Banner>
  );
}
