/** `npm run new-game ID` copies `game-template/` into the project, and registers the copy. */
import { execFileSync } from "node:child_process";
import { existsSync, globSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "#cli/package.ts";

const TEMPLATE = join(ROOT, "scripts/game-template");
const BIOME = join(ROOT, "node_modules/@biomejs/biome/bin/biome");
const REGISTRIES = ["shared/games/index.ts", "web/games/index.ts"];

function refuse(message: string): never {
  console.error(message);
  process.exit(1);
}

/** "Short Whist", `short_whist` and `short-whist` all name the same game. */
const words =
  process.argv
    .slice(2)
    .join(" ")
    .toLowerCase()
    .match(/[^\s_-]+/g) ?? [];
const id = words.join("-");
if (!/^[a-z][a-z\d-]{0,31}$/.test(id))
  refuse(
    "Name the game in up to 32 letters, digits and dashes, as in: npm run new-game short-whist",
  );

const capitalised = words.map((word) => word.charAt(0).toUpperCase() + word.slice(1));
const fill = (text: string): string =>
  text.replaceAll("%ID%", id).replaceAll("%TITLE%", capitalised.join(" "));

const files = globSync("**/*.txt", { cwd: TEMPLATE }).map((template) => ({
  path: template.replace("ID", id).replace(/\.txt$/, ""),
  text: fill(readFileSync(join(TEMPLATE, template), "utf8")),
}));
// The site's own messages are in `site.po`, beside each game's.
if (id === "site" || files.some(({ path }) => existsSync(join(ROOT, path))))
  refuse(`The name "${id}" is taken. Choose another.`);

/** Adds an import, and a line to the first object that the file writes out over several lines. */
function register(registry: string): string {
  // The prefix keeps a game such as Switch clear of the language's own words.
  const name = `game${capitalised.join("")}`;
  return readFileSync(join(ROOT, registry), "utf8")
    .replace(/^import \w+ from "\.\//m, `import ${name} from "./${id}/index.ts";\n$&`)
    .replace(/^};$/m, `  "${id}": ${name},\n};`);
}

const written = [...files, ...REGISTRIES.map((path) => ({ path, text: register(path) }))];
for (const { path, text } of written) {
  mkdirSync(dirname(join(ROOT, path)), { recursive: true });
  writeFileSync(join(ROOT, path), text);
}
const paths = written.map(({ path }) => path).sort();
execFileSync(process.execPath, [BIOME, "check", "--write", ...paths], { cwd: ROOT });

console.log(`${paths.join("\n")}

Play it with "npm start", and make it yours in shared/games/${id}/rules.ts.
docs/adding-a-game.md says what to do next.`);
