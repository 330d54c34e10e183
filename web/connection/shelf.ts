/** This device's own tables, in IndexedDB. Where storage is blocked, nothing is kept or found. */
import { delMany, get, set } from "idb-keyval";
import { TABLE_FORMAT, upgradeArchive } from "../../shared/table/migrations.ts";
import type { Archive, Contents } from "../../shared/table/store.ts";

const attempt = async <T>(use: () => Promise<T>): Promise<T | undefined> => {
  try {
    return await use();
  } catch {
    return undefined;
  }
};

async function read<Value extends { format: number }>(key: string): Promise<Value | undefined> {
  const value = await attempt(() => get<Value>(key));
  return value && value.format <= TABLE_FORMAT ? value : undefined;
}

export const readContents = (id: string): Promise<Contents | undefined> => read(`table/${id}`);

export async function readArchive(id: string): Promise<Archive | undefined> {
  const archive = await read<Archive>(`archive/${id}`);
  return archive && upgradeArchive(archive, id);
}

export const keepContents = (contents: Contents): Promise<void> =>
  attempt(() => set(`table/${contents.table.room.id}`, contents));

export const keepArchive = (id: string, archive: Archive): Promise<void> =>
  attempt(() => set(`archive/${id}`, archive));

export const forgetLocalTable = (id: string): Promise<void> =>
  attempt(() => delMany([`table/${id}`, `archive/${id}`]));
