/** Notices. Any part of the page may have one, and it is shown in the place that is kept for them. */
import "./Banner.css";
import { computed, signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

/** A place shows one notice at a time: the newest of the kind that comes first here. */
const KINDS = ["toast", "link", "hint", "request", "lesson", "tools", "closeup", "chat"] as const;

interface BannerProps {
  kind: (typeof KINDS)[number];
  message: ComponentChildren;
  /** Its buttons. */
  children?: ComponentChildren;
}

const banners = signal<ReadonlyMap<string, BannerProps>>(new Map());
/** The page's own place, a table's, and those of open dialogs. The last is the one in front. */
const places = signal<readonly { id: string; inDialog: boolean }[]>([]);

/** Whether the page is behind a dialog, where what it says cannot be read. */
export const isBehindDialog = computed(() => places.value.at(-1)?.inDialog ?? false);

/** Draws nothing where it stands. */
export function Banner(props: BannerProps): null {
  const id = useId();
  useLayoutEffect(() => {
    banners.value = new Map(banners.peek()).set(id, props);
  });
  useLayoutEffect(
    () => () => {
      banners.value = new Map([...banners.peek()].filter(([each]) => each !== id));
    },
    [],
  );
  return null;
}

interface PlaceProps {
  class?: string;
  /** What fills the place while there is no notice. */
  idle?: string;
}

export function NoticePlace({ class: layout = "notices-above", idle }: PlaceProps): JSX.Element {
  const id = useId();
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    places.value = [...places.peek(), { id, inDialog: Boolean(ref.current?.closest("dialog")) }];
    return () => {
      places.value = places.peek().filter((each) => each.id !== id);
    };
  }, []);
  const rank = ([, { kind }]: [string, BannerProps]): number => KINDS.indexOf(kind);
  // Tools belong to the page, and stay behind with it when a dialog opens.
  const placeOf = ({ kind }: BannerProps): string | undefined =>
    places.value.findLast(({ inDialog }) => !(inDialog && kind === "tools"))?.id;
  const waiting = [...banners.value].filter(([, banner]) => placeOf(banner) === id).reverse();
  const [key, first] = waiting.sort((a, b) => rank(a) - rank(b))[0] ?? [];
  return (
    <div ref={ref} class={`notices ${layout}`} role="status" data-idle={idle}>
      {first && (
        <div key={key} class="banner" data-kind={first.kind}>
          <p>{first.message}</p>
          {first.children && <div>{first.children}</div>}
        </div>
      )}
    </div>
  );
}
