/** The `tableside` command. Each subcommand loads its heavy parts only when it runs. */
import { Command } from "commander";
import manifest from "../package.json" with { type: "json" };
import { serveCommand } from "./serve.ts";

const program = new Command("tableside")
  .description(manifest.description)
  .version(manifest.version);

for (const command of [serveCommand()]) {
  program.addCommand(command.showHelpAfterError("Add --help to see the options."));
}

await program.parseAsync();
