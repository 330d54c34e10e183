/** `tableside backup` and `tableside restore`. They treat every class of Durable Object alike. */
import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { Command } from "commander";
import { readArchive, writeArchive } from "./data/archive.ts";
import { copyDatabase } from "./data/database.ts";
import { replaceObjects, timestamp } from "./data/folder.ts";
import { countObjects, databasesIn, OBJECTS, repair } from "./data/repair.ts";
import { dataOption, parsePath } from "./serve.ts";

interface Flags {
  data: string;
}

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

function copyObjects(data: string, folder: string): void {
  if (!isFolder(join(data, OBJECTS))) throw new Error(`${data} is not a Tableside data folder.`);
  for (const path of databasesIn(data, OBJECTS)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    copyDatabase(join(data, path), join(folder, path));
  }
}

function backUp(target: string, { data }: Flags): void {
  const file = isFolder(target) ? join(target, `tableside-${timestamp()}.backup`) : target;
  if (existsSync(file)) throw new Error(`${file} exists already. Choose another name.`);
  if (!isFolder(dirname(file))) throw new Error(`There is no folder ${dirname(file)}.`);
  // Beside the backup, which takes its name only when it is whole.
  const scratch = mkdtempSync(`${file}.unfinished-`);
  // With a listener, a signal waits until the scratch folder is gone.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit());
  try {
    copyObjects(data, scratch);
    const { damaged } = repair(scratch);
    const paths = databasesIn(scratch).filter((path) => !damaged.includes(path));
    writeArchive(join(scratch, "archive"), scratch, paths);
    renameSync(join(scratch, "archive"), file);
    console.log(`Backed up ${data} (${countObjects(paths)}) to ${file}`);
    for (const path of damaged) console.error(`${join(data, path)} is damaged, and is left out.`);
    if (damaged.length > 0) process.exitCode = 1;
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

function flush(file: string): void {
  const descriptor = openSync(file, "r+");
  fsyncSync(descriptor);
  closeSync(descriptor);
}

async function restoreFrom(source: string, { data }: Flags): Promise<void> {
  if (!existsSync(source)) throw new Error(`There is no backup at ${source}.`);
  const replaced = await replaceObjects(data, (folder) => {
    if (isFolder(source)) copyObjects(source, folder);
    else readArchive(source, folder);
    const { damaged } = repair(folder);
    if (damaged.length > 0) throw new Error(`In ${source}, ${damaged.join(", ")} is damaged.`);
    for (const path of databasesIn(folder)) flush(join(folder, path));
  }).catch((fault: Error) => {
    throw new Error(`${fault.message} Nothing was restored.`);
  });
  console.log(`Restored ${source} (${countObjects(databasesIn(data, OBJECTS))}) to ${data}`);
  if (replaced) console.log(`To undo this, restore ${replaced}\nOtherwise you may delete that.`);
}

export const backup = new Command("backup")
  .description("save every table in one file; the server may be running")
  .argument("[file-or-folder]", "a new file, or a folder to make one in", parsePath, ".")
  .addOption(dataOption())
  .addHelpText("after", "\nExits with 0 if everything was saved, and otherwise with 1.")
  .action(backUp);

export const restore = new Command("restore")
  .description("put every table back as a backup has it; the server must be stopped")
  .argument("<backup>", "a file that backup made, or a copy of a data folder", parsePath)
  .addOption(dataOption())
  .addHelpText("after", "\nThe tables that it replaces are kept, and it says where.")
  .action(restoreFrom);
