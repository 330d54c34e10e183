import {
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  chromium,
  type Page,
} from "playwright-core";
import { findBrowser, findHeadlessShell, NO_BROWSER } from "#scripts/browser.ts";
import { closeLast, closeLater } from "./cleanup.ts";

/** Any of Playwright's context options, so `{ ...PHONE, deviceScaleFactor: 3 }` works. */
export type Screen = BrowserContextOptions;

const TOUCH = { hasTouch: true, isMobile: true };
export const PHONE: Screen = { viewport: { width: 390, height: 844 }, ...TOUCH };
export const LANDSCAPE: Screen = { viewport: { width: 844, height: 390 }, ...TOUCH };
export const DESKTOP: Screen = { viewport: { width: 1440, height: 900 } };

const UNWANTED_FEATURES = [
  // Every context would start renderers for an address bar, and a spare: an eighth of all the work.
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"],
  ...["PreloadTopChromeWebUI", "SpareRendererForSitePerProcess"],
  // Playwright turns these off, in a switch that ours replaces.
  ...["AvoidUnnecessaryBeforeUnloadCheckSync", "AvoidCorsURLLoaderRestartOnRedirect"],
  ...["DestroyProfileOnBrowserClose", "HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable"],
  ...["PaintHolding", "SuppressFullscreenFromUnfocusedView", "ThirdPartyStoragePartitioning"],
  ...["LensOverlay", "MediaRouter", "OptimizationHints", "NetworkTimeServiceQuerying"],
  ...["AimEnabled", "PreconnectToSearch"],
];

/** Benchmarks and screenshots get the browser as people have it, and tests a cheaper one. */
const TESTING = Boolean(process.env.VITEST);

/** Nobody looks at a test or listens to it. Unless it asks, it is silent and drawn at half density. */
const TEST_DENSITY = 0.5;

const FLAGS = [
  `--disable-features=${UNWANTED_FEATURES}`,
  "--enable-unsafe-swiftshader",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  ...(TESTING ? [`--force-device-scale-factor=${TEST_DENSITY}`] : []),
];

interface PageOptions {
  screen?: Screen;
  /** What the device remembers at first, by its name in `stored()`: `{ speed: "instant" }`. */
  device?: Record<string, unknown>;
  /**
   * A script presses faster than anyone can, which the page would take for double taps. So each
   * press is dated as if made after a pause, unless this asks for the true times.
   */
  hasty?: boolean;
  /** Whether it needs a browser that has notifications. */
  alerts?: boolean;
}

export interface Visitor {
  page: Page;
  context: BrowserContext;
  /** Every console error and uncaught exception so far, from any page of this context. */
  errors: string[];
}

const running = new Map<string, Promise<Browser>>();

function browserFor({ alerts }: PageOptions): Promise<Browser> {
  const executablePath = (TESTING && !alerts && findHeadlessShell()) || findBrowser();
  if (!executablePath) throw new Error(NO_BROWSER);
  const known = running.get(executablePath);
  if (known) return known;
  const launched = chromium.launch({ executablePath, args: FLAGS });
  running.set(executablePath, launched);
  closeLast(async () => {
    running.delete(executablePath);
    await (await launched).close();
  });
  return launched;
}

function pauseBeforeEachPress(): void {
  const trueTime = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp")?.get;
  let paused = 0;
  const pause = (event: Event): void => {
    if (!(event instanceof KeyboardEvent && event.repeat)) paused += 2000;
  };
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, pause, { capture: true });
  Object.defineProperty(UIEvent.prototype, "timeStamp", {
    get() {
      return trueTime?.call(this) + paused;
    },
  });
}

/** Opens a page as a new device would: in a context of its own. With no `url` it stays blank. */
export async function openPage(url: string | null, options: PageOptions = {}): Promise<Visitor> {
  const context = await (await browserFor(options)).newContext({
    // Otherwise every visitor would download the whole site. A `screen` can allow it.
    serviceWorkers: "block",
    deviceScaleFactor: TESTING ? TEST_DENSITY : 1,
    ...(options.screen ?? DESKTOP),
  });
  closeLater(() => context.close());
  context.setDefaultTimeout(45_000);

  const errors: string[] = [];
  context.on("console", (message) => {
    if (message.type() === "error") errors.push(message.text());
  });
  context.on("weberror", (thrown) => errors.push(thrown.error().stack ?? String(thrown.error())));

  await context.addInitScript(
    (device) => {
      if (!location.protocol.startsWith("http")) return;
      for (const [name, value] of Object.entries(device)) {
        // What the page has stored since then survives a reload.
        localStorage[`tableside.${name}`] ??= JSON.stringify({ format: 1, value });
      }
    },
    { coach: false, ...(TESTING && { sound: false }), ...options.device },
  );

  if (!options.hasty) await context.addInitScript(pauseBeforeEachPress);

  const page = await context.newPage();
  if (url) await page.goto(url);
  return { page, context, errors };
}
