export const ui = {
  close: "Close",
  loading: "Loading",
  copied: "Copied",
  copyFailed: "This browser would not copy. Select the text and copy it yourself.",
  loadFailed: { title: "That did not load", help: "Check your connection, then reload the page." },
  badName: (length: number): string => `A name needs 1 to ${length} characters.`,
};
