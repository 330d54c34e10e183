/** Finds the browsers that tests and benchmarks drive. */
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const NO_BROWSER =
  "No Chromium or Chrome was found. Install one (on Debian: sudo apt install chromium; " +
  "elsewhere: https://www.google.com/chrome), or set CHROME_PATH to its program.";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

const onPath = (...names: string[]): string[] =>
  names.flatMap((name) =>
    (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)),
  );

/** A setting, if there is one, is the only place to look. */
const firstOf = (setting: string | undefined, usual: string[]): string | undefined =>
  (setting ? [setting] : usual).find((path) => existsSync(path));

export function findBrowser(): string | undefined {
  const { CHROME_PATH, PROGRAMFILES, LOCALAPPDATA } = process.env;
  return firstOf(CHROME_PATH, [
    ...onPath(...NAMES),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ...[PROGRAMFILES, process.env["PROGRAMFILES(X86)"], LOCALAPPDATA].flatMap((folder) =>
      folder ? [join(folder, "Google/Chrome/Application/chrome.exe")] : [],
    ),
  ]);
}

/** Chromium without its window and notifications, which does the same tests in less time. */
export const findHeadlessShell = (): string | undefined =>
  firstOf(process.env.CHROME_PATH, onPath("chromium-headless-shell", "chrome-headless-shell"));

export const findFirefox = (): string | undefined =>
  firstOf(process.env.FIREFOX_PATH, [
    ...onPath("firefox-esr", "firefox"),
    "/Applications/Firefox.app/Contents/MacOS/firefox",
  ]);

/** WebKitGTK has no headless mode, so its driver is of no use without Xvfb. */
export const findWebKitDriver = (): string | undefined =>
  firstOf(undefined, onPath("Xvfb")) &&
  firstOf(process.env.WEBKIT_DRIVER_PATH, onPath("WebKitWebDriver"));

/** A line for each set of tests that cannot run here, with how to mend that. */
export const absentBrowsers = (): string[] =>
  [
    !findBrowser() && `All browser tests: ${NO_BROWSER}`,
    !findFirefox() &&
      "The Firefox tests: no Firefox was found. Install it (on Debian: sudo apt install " +
        "firefox-esr), or set FIREFOX_PATH to its program.",
    !findWebKitDriver() &&
      "The WebKit tests: they need WebKitWebDriver and Xvfb, on Linux (on Debian: sudo apt " +
        "install webkit2gtk-driver xvfb).",
  ].filter((line) => line !== false);
