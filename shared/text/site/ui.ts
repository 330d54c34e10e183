import { t } from "../message.ts";

export const ui = {
  close: t("Close"),
  copied: t("Copied"),
  copyFailed: t("This browser would not copy. Select the text and copy it yourself."),
  loadFailed: {
    title: t("That did not load"),
    help: t("Check your connection, then reload the page."),
  },
  badName: (length: number): string => t("A name needs 1 to {length} characters.", { length }),
};
