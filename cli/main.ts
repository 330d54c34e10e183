/** The `tableside` command. */
import { Command } from "commander";
import manifest from "../package.json" with { type: "json" };

const COMMANDS = new Map<string, () => Promise<Command>>([
  ["serve", async () => (await import("./serve.ts")).serveCommand()],
  ["play", async () => (await import("./play.ts")).play],
  ["simulate", async () => (await import("./simulate.ts")).simulate],
  ["verify", async () => (await import("./verify.ts")).verify],
]);

const program = new Command("tableside")
  .description(manifest.description)
  .version(manifest.version);

// Only the command that was named is loaded, so that none pays for another's imports.
const named = COMMANDS.get(process.argv[2] ?? "");
for (const load of named ? [named] : COMMANDS.values()) {
  program.addCommand((await load()).showHelpAfterError("Add --help to see the options."));
}

await program.parseAsync().catch((fault: Error) => program.error(`error: ${fault.message}`));
