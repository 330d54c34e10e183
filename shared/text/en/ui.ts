export const ui = {
  close: "Close",
  loading: "Loading",
  copied: "Copied",
  copyFailed: "This browser would not copy. Select the text and copy it yourself.",
  loadFailed: { title: "That did not load", help: "Check your connection, then reload the page." },
  crashed: {
    title: "Something broke on this page",
    help: "The fault is in Tableside. Reload to carry on from your last move.",
  },
  languageNotLoaded: (name: string): string =>
    `${name} needs a connection to load. It will be used when you next open the site with one.`,
  badName: (length: number): string => `A name needs 1 to ${length} characters.`,
};
