/** Finds the Chromium or Chrome that tests and benchmarks drive. */
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const NO_BROWSER =
  "No Chromium or Chrome was found. Install one (on Debian: sudo apt install chromium; " +
  "elsewhere: https://www.google.com/chrome), or set CHROME_PATH to its program.";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

export function findBrowser(): string | undefined {
  const { CHROME_PATH, PATH = "", PROGRAMFILES, LOCALAPPDATA } = process.env;
  const usual = [
    ...NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ...[PROGRAMFILES, process.env["PROGRAMFILES(X86)"], LOCALAPPDATA].flatMap((folder) =>
      folder ? [join(folder, "Google/Chrome/Application/chrome.exe")] : [],
    ),
  ];
  return (CHROME_PATH ? [CHROME_PATH] : usual).find((path) => existsSync(path));
}
