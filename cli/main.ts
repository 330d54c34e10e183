/** The `tableside` command. */
import { Command } from "commander";
import manifest from "../package.json" with { type: "json" };

const COMMANDS = new Map<string, () => Promise<Command>>([
  ["serve", async () => (await import("./serve.ts")).serveCommand()],
  ["backup", async () => (await import("./backup.ts")).backup],
  ["restore", async () => (await import("./backup.ts")).restore],
  ["play", async () => (await import("./play.ts")).play],
  ["simulate", async () => (await import("./simulate.ts")).simulate],
  ["verify", async () => (await import("./verify.ts")).verify],
]);

// A reader that has had enough, such as `head`, is no failure.
for (const output of [process.stdout, process.stderr]) {
  output.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") process.exit();
    throw error;
  });
}

const program = new Command("tableside")
  .description(manifest.description)
  .version(manifest.version);

async function run(): Promise<void> {
  // Only the command that was named is loaded, so that none pays for another's imports.
  const named = COMMANDS.get(process.argv[2] ?? "");
  for (const load of named ? [named] : COMMANDS.values()) {
    program.addCommand((await load()).showHelpAfterError("Add --help to see the options."));
  }
  await program.parseAsync();
}

await run().catch((fault: Error) => program.error(`error: ${fault.message}`));
