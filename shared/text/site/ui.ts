import { t } from "../message.ts";

export const ui = {
  close: t("Close"),
  loading: t("Loading"),
  copied: t("Copied"),
  copyFailed: t("This browser would not copy. Select the text and copy it yourself."),
  loadFailed: {
    title: t("That did not load"),
    help: t("Check your connection, then reload the page."),
  },
  crashed: {
    title: t("Something broke on this page"),
    help: t("The fault is in Tableside. Reload to carry on from your last move."),
  },
  languageNotLoaded: (name: string): string =>
    t("{name} needs a connection to load. It will be used when you next open the site with one.", {
      name,
    }),
  badName: (length: number): string => t("A name needs 1 to {length} characters.", { length }),
};
