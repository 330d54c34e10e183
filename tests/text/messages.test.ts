import { describe, expect, test } from "vitest";
import { allFaults } from "../../scripts/messages/catalogues.ts";
import { allCalls, allMessages } from "../../scripts/messages/source.ts";

describe("the project's messages", () => {
  test("each parses and is given its values, and so is each translation", () => {
    expect(allFaults(allMessages())).toEqual([]);
  });

  // The first page's own files load before any translation does.
  test("only a file in a text folder says one as it loads", () => {
    const early = allCalls().filter(({ atLoad, file }) => atLoad && !file.includes("/text/"));
    expect(early.map(({ file, english }) => `${file}: ${english}`)).toEqual([]);
  });
});
