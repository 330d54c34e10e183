import { optionsSchema } from "#shared/games/broken-ark/options.ts";
import { schemaSetup } from "#web/kit/setup.tsx";
import type { BrokenArk } from "./types.ts";

export default schemaSetup<BrokenArk>(optionsSchema, (_, { options }) => {
  const { boards, negation, sequence, parity, presets } = options;
  return {
    options: { boards: { ...boards, summary: boards.count }, negation, sequence, parity },
    presets: [
      { ...presets.match, options: {} },
      { ...presets.short, options: { boards: 4 } },
      { ...presets.single, options: { boards: 1 } },
      { ...presets.storm, options: { boards: 8, negation: true, sequence: true, parity: true } },
    ],
  };
});
