import "./Chat.css";
import { type Signal, signal } from "@preact/signals";
import sadIcon from "lucide-static/icons/frown.svg?raw";
import heartIcon from "lucide-static/icons/heart.svg?raw";
import laughIcon from "lucide-static/icons/laugh.svg?raw";
import chatIcon from "lucide-static/icons/message-circle.svg?raw";
import applauseIcon from "lucide-static/icons/party-popper.svg?raw";
import sendIcon from "lucide-static/icons/send-horizontal.svg?raw";
import smileIcon from "lucide-static/icons/smile.svg?raw";
import wowIcon from "lucide-static/icons/sparkles.svg?raw";
import muteIcon from "lucide-static/icons/volume-x.svg?raw";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { type ChatLine, PHRASES, type Phrase, REACTIONS } from "#shared/protocol/frames.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import type { Connection } from "#web/connection/connection.ts";
import { order, reportRefusal } from "#web/connection/order.ts";
import { settings } from "#web/device/settings.ts";
import { text } from "#web/text.ts";
import { Button, IconButton } from "#web/ui/Button.tsx";
import { Dialog } from "#web/ui/Dialog.tsx";
import { Icon } from "#web/ui/Icon.tsx";
import { Toggle } from "#web/ui/Toggle.tsx";
import { isHeard, isOwnLine, muted, toggleMute } from "./chat-lines.ts";
import { useChat } from "./names.ts";

const ICONS: Partial<Record<Phrase, string>> = {
  smile: smileIcon,
  laugh: laughIcon,
  wow: wowIcon,
  sad: sadIcon,
  applause: applauseIcon,
  heart: heartIcon,
};

interface ChatState {
  open: Signal<boolean>;
  draft: Signal<string>;
  /** The id of the newest line that has been seen. */
  read: Signal<number>;
}

const chatStates = new WeakMap<Connection, ChatState>();

/** It belongs to the table, and so outlasts the waiting room and each game. */
export function chatStateOf(connection: Connection): ChatState {
  const known = chatStates.get(connection) ?? {
    open: signal(false),
    draft: signal(""),
    read: signal(connection.chat.peek().at(-1)?.id ?? 0),
  };
  chatStates.set(connection, known);
  return known;
}

export function ChatText({ line }: { line: ChatLine }): JSX.Element {
  const words = text.people.chat;
  if ("notice" in line)
    return <bdi class="dim">{words.notices[line.notice](line.name, line.about)}</bdi>;
  const icon = "phrase" in line ? ICONS[line.phrase] : undefined;
  return (
    <span>
      <bdi class="chat-name">{line.name}</bdi> {icon && <Icon svg={icon} />}{" "}
      <bdi>{"text" in line ? line.text : words.phrases[line.phrase]}</bdi>
    </span>
  );
}

function Composer({ connection }: { connection: Connection }): JSX.Element {
  const words = text.people.chat;
  const kept = chatStateOf(connection).draft;
  const draft = kept.value;
  const setDraft = (line: string): void => {
    kept.value = line;
  };
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => void (draft && field.current?.focus()), []);
  const send = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (!draft.trim()) return;
    setDraft("");
    const answer = await connection.send({ type: "chat", text: draft });
    reportRefusal(answer);
    if (!answer.ok && !kept.peek()) setDraft(draft);
  };
  return (
    <form class="chat-form" onSubmit={send}>
      <input
        ref={field}
        class="input"
        aria-label={words.field}
        placeholder={words.field}
        maxLength={LIMITS.chatLength}
        value={draft}
        onInput={({ currentTarget }) => setDraft(currentTarget.value)}
      />
      <IconButton type="submit" variant="primary" icon={sendIcon} label={words.send} />
    </form>
  );
}

function Chat({ connection, onClose }: { connection: Connection; onClose(): void }): JSX.Element {
  const words = text.people.chat;
  const table = connection.table.value;
  const lines = useChat(connection).filter(isHeard);
  const say = (phrase: Phrase) => (): void => {
    onClose();
    void order(connection, { type: "say", phrase });
  };

  return (
    <Dialog title={words.title} variant="drawer" class="chat" onClose={onClose}>
      <ol class="chat-lines">
        {lines.length === 0 && <li class="dim">{words.empty}</li>}
        {lines.toReversed().map((line) => (
          <li key={line.id}>
            <ChatText line={line} />
            {!("notice" in line) && !isOwnLine(line, table?.you) && (
              <IconButton
                icon={muteIcon}
                label={words.mute(line.name)}
                onClick={() => toggleMute(line)}
              />
            )}
          </li>
        ))}
      </ol>
      <div class="chat-ready-made">
        <div class="chat-presets">
          {REACTIONS.map((phrase) => (
            <IconButton
              key={phrase}
              variant="secondary"
              icon={ICONS[phrase] ?? ""}
              label={words.phrases[phrase]}
              onClick={say(phrase)}
            />
          ))}
        </div>
        <div class="chat-presets">
          {PHRASES.map((phrase) => (
            <Button key={phrase} onClick={say(phrase)}>
              {words.phrases[phrase]}
            </Button>
          ))}
          {muted.value.map((line) => (
            <Button key={line.id} variant="quiet" onClick={() => toggleMute(line)}>
              {words.unmute(line.name)}
            </Button>
          ))}
        </div>
      </div>
      {table?.settings.listed && !table.settings.openChat ? (
        <p class="dim">{text.errors["table/phrases-only"]}</p>
      ) : (
        <Composer connection={connection} />
      )}
      <Toggle
        {...words.muteAll}
        checked={settings.muteChat.value}
        onChange={(on) => {
          settings.muteChat.value = on;
        }}
      />
    </Dialog>
  );
}

/** It is lit while there is something unread. */
export function ChatButton({ connection }: { connection: Connection }): JSX.Element {
  const newest =
    useChat(connection).findLast(
      (line) => isHeard(line) && !isOwnLine(line, connection.table.value?.you),
    )?.id ?? 0;
  const { open, draft, read } = chatStateOf(connection);
  const setOpen = (wanted: boolean): void => {
    open.value = wanted;
  };
  // The chat stays open into the next screen only for someone who is in the middle of a line.
  useLayoutEffect(() => () => void (draft.peek() || setOpen(false)), []);
  const close = (): void => {
    setOpen(false);
    read.value = newest;
  };
  return (
    <>
      <IconButton
        icon={chatIcon}
        label={text.people.chat.title}
        data-lit={newest > read.value && !settings.muteChat.value}
        onClick={() => setOpen(true)}
      />
      {open.value && <Chat connection={connection} onClose={close} />}
    </>
  );
}
