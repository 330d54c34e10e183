/**
 * Runs in the page, before the site's own code, and writes down what a bystander would see: each
 * press with what was under it, the cards on show, and the frames to and from the table. It asks
 * the site nothing, and reads only the document. Being sent as text, it can use no import.
 */

export interface Point {
  x: number;
  y: number;
}

/** A finger, button or key going down, and what the screen showed at that instant. */
export interface Press {
  kind: "press";
  time: number;
  /** A pointer has a place, and a key has a name. */
  place?: Point;
  key?: string;
  repeat?: boolean;
  /** The control under the finger or with the focus, as a screen reader would call it. */
  control: string | null;
  enabled: boolean;
  /** Whether the status line asked for a move, and of whom on a shared device. */
  due: boolean;
  asked: string | null;
  /** The words on a cover that hides the whole table. */
  cover: string | null;
}

export type Entry =
  | Press
  | { kind: "load" }
  | { kind: "release"; key: string; control: string | null }
  | { kind: "sight"; labels: string[] }
  | { kind: "sent"; n: number; move: unknown; prompted: boolean }
  | { kind: "heard"; frame };

export interface Control {
  name: string;
  /** What a card keeps when its name changes, as it does on being chosen. */
  id: string;
  enabled: boolean;
  /** Whether it is amber: the one thing that is yours to do. */
  primary: boolean;
  /** Whether its cursor says that it only explains something. */
  explains: boolean;
  /** Its keyboard shortcut, if it names one. */
  key: string | null;
  /** Whether it is a card or a pile on the drawn table, and not a plain button. */
  drawn: boolean;
  /** Null when something covers it, or it is off the screen. */
  place: Point | null;
  /** Whether it is off the screen, and then whether scrolling would bring it in. */
  beyond: false | "scrolls" | "lost";
}

export interface Look {
  entries: Entry[];
  controls: Control[];
  /** Where the canvas is, once there is one. */
  cloth: { x: number; y: number; width: number; height: number } | null;
  /** The centre of each picture on it. */
  pictures: Point[];
  due: boolean;
  dialog: boolean;
  moving: boolean;
}

/** `plan` changes the plan of any table that is made on this device, such as its seed. */
export function installWitness(plan: object): void {
  const CONTROLS = "button, [role=button], [role=checkbox], input, summary";
  const entries: Entry[] = [{ kind: "load" }];
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const isVisible = (element) => element.checkVisibility({ visibilityProperty: true });
  const isEnabled = (element) => !element.matches(":disabled, [aria-disabled=true]");
  const isDue = () => document.querySelector(".table-status")?.dataset.due === "true";
  const topDialog = () => all("dialog:modal").at(-1);
  const nameOf = (element) =>
    element.ariaLabel ||
    element.textContent.trim() ||
    all("[aria-label]", element)
      .map((part) => part.ariaLabel)
      .join(" ");

  function cover() {
    const dialog = topDialog();
    const box = dialog?.getBoundingClientRect();
    return box && box.width >= innerWidth - 1 && box.height >= innerHeight - 1 ? dialog : null;
  }

  const explains = (element) => getComputedStyle(element).cursor === "help";
  /** A drag that begins on a sign belongs to the cloth beneath, as when a pool ball lies by the cue ball. */
  const isOnCloth = (element) =>
    element.matches(".stage-spot") && (explains(element) || element.ariaHidden === "true");

  function press({ target, timeStamp }, how) {
    const control = target.closest?.(CONTROLS);
    entries.push({
      kind: "press",
      time: timeStamp,
      ...how,
      control: control ? nameOf(control) : null,
      enabled: !control || isEnabled(control) || isOnCloth(control),
      due: isDue(),
      asked: document.querySelector(".table-holder")?.textContent ?? null,
      cover: cover() && nameOf(cover()),
    });
  }
  const listen = (type, hear) => addEventListener(type, hear, { capture: true });
  listen("pointerdown", (event) => press(event, { place: { x: event.x, y: event.y } }));
  listen("keydown", (event) => press(event, { key: event.key, repeat: event.repeat }));
  listen("keyup", ({ key, target }) => {
    const control = target.closest?.(CONTROLS);
    entries.push({ kind: "release", key, control: control ? nameOf(control) : null });
  });

  // Only what lasts until a frame is painted can be seen.
  let pending = 0;
  let shown = "";
  function see() {
    pending = 0;
    const labelled = cover() ? [] : all("main [aria-label]").filter(isVisible);
    const labels = labelled.map((element) => element.ariaLabel);
    if (labels.join() !== shown) entries.push({ kind: "sight", labels });
    shown = labels.join();
  }
  new MutationObserver(() => {
    if (!pending) pending = requestAnimationFrame(see);
  }).observe(document, { subtree: true, childList: true, attributes: true });

  // WebKit has forgotten `window.event` by the time that a click's promises run.
  let clicking = false;
  listen("click", () => {
    clicking = true;
    setTimeout(() => {
      clicking = false;
    });
  });

  function hear(text) {
    if (text.startsWith("{")) entries.push({ kind: "heard", frame: JSON.parse(text) });
  }
  function overhear(text) {
    const { type, n, move } = text?.startsWith("{") ? JSON.parse(text) : {};
    // A move that comes from a timer is one that the page makes by itself, such as a forced card.
    const prompted = clicking || Boolean(window.event);
    if (type === "move") entries.push({ kind: "sent", n, move, prompted });
  }
  window.WebSocket = class extends WebSocket {
    constructor(...args) {
      super(...args);
      this.addEventListener("message", ({ data }) => hear(data));
    }
    send(text) {
      overhear(text);
      super.send(text);
    }
  };
  // The home page may have started the worker already.
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    if ("open" in message) {
      window.witness.localTable = this;
      // Before the page's own handler, as a listener from the worker's start would be.
      this.addEventListener("message", ({ data }) => data.forEach(hear), true);
      // 0.1.1 sends the plan beside `open`.
      Object.assign([message.plan, message.open].find((each) => each?.game) ?? {}, plan);
    }
    overhear(message.frame);
    postMessage.call(this, message, ...rest);
  };

  /** The point nearest its middle at which a finger would land on it. */
  function placeOf(element) {
    const { x, y, width, height } = element.getBoundingClientRect();
    const shares = [0.5, 0.25, 0.75, 0.08, 0.92];
    return (
      shares
        .flatMap((down) => shares.map((across) => [x + width * across, y + height * down]))
        .map(([left, top]) => ({ x: Math.round(left), y: Math.round(top) }))
        .find((point) => element.contains(document.elementFromPoint(point.x, point.y))) ?? null
    );
  }

  function scrolls(element) {
    if (!element) return false;
    const { overflowX, overflowY } = getComputedStyle(element);
    const moves = element === document.documentElement ? /visible|auto|scroll/ : /auto|scroll/;
    return (
      (moves.test(overflowY) && element.scrollHeight > element.clientHeight) ||
      (moves.test(overflowX) && element.scrollWidth > element.clientWidth) ||
      scrolls(element.parentElement)
    );
  }

  function describe(element): Control {
    const place = placeOf(element);
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const outside = x < 0 || y < 0 || x > innerWidth || y > innerHeight;
    return {
      name: nameOf(element),
      id: element.dataset.spot ?? nameOf(element),
      enabled: isEnabled(element),
      explains: explains(element),
      primary: element.matches(".button-primary"),
      key: element.getAttribute("aria-keyshortcuts"),
      drawn: Boolean(element.closest(".stage")),
      place,
      beyond: !place && (scrolls(element.parentElement) ? "scrolls" : outside && "lost"),
    };
  }

  /** The side panel makes no moves, and the top bar has the ways to leave and to concede. */
  function controls() {
    const dialog = topDialog();
    const found = dialog
      ? all(CONTROLS, dialog)
      : all(`main :is(${CONTROLS})`).filter(
          (each) => !each.closest(".table-bar, .table-skip, aside"),
        );
    return found.filter(isVisible);
  }

  window.witness = {
    look(): Look {
      const element = document.querySelector(".stage");
      const cloth = element?.stage ? element.getBoundingClientRect().toJSON() : null;
      const drawn = element?.stage?.scene.children.list ?? [];
      return {
        entries: entries.splice(0),
        controls: cloth ? controls().map(describe) : [],
        cloth,
        pictures: drawn
          .filter(({ visible, name, box }) => visible && name && box)
          .map(({ x, y }) => ({ x: cloth.x + x, y: cloth.y + y })),
        due: isDue(),
        dialog: Boolean(topDialog()),
        moving: Boolean(element?.stage?.motion.moving),
      };
    },
    /** Scrolls to the control of this name, and gives its place. */
    reach(name: string): Point | null {
      const element = controls().find((each) => nameOf(each) === name);
      element?.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
      return element ? placeOf(element) : null;
    },
  };
}
