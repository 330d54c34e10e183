/** This device's own tables, in IndexedDB. Where storage is blocked, nothing is kept or found. */
import { createStore, get, getMany, promisifyRequest } from "idb-keyval";
import { type Result, refuse } from "#shared/result.ts";
import { TABLE_FORMAT, upgradeArchive } from "#shared/table/migrations.ts";
import type { Archive } from "#shared/table/store.ts";
import type { Copy } from "./kept-table.ts";
import { attempt, keysOf } from "./local-keys.ts";

const upgraded = (id: string, archive?: Archive): Archive | undefined =>
  archive && archive.format <= TABLE_FORMAT ? upgradeArchive(archive, id) : undefined;

/** idb-keyval's own store, for a transaction of several steps. */
const transact = createStore("keyval-store", "keyval");

export async function readArchive(id: string): Promise<Result<{ archive?: Archive }>> {
  const kept = await attempt(() => get<Archive>(`archive/${id}`));
  const archive = upgraded(id, kept);
  return kept && !archive ? refuse("table/newer") : { ok: true, archive };
}

export async function readCopy(id: string): Promise<Copy | undefined> {
  const [contents, archive, revision = 0] = (await attempt(() => getMany([...keysOf(id)]))) ?? [];
  return contents && { revision, contents, archive: upgraded(id, archive) };
}

/** Writes all or nothing. It gives false if another tab has written first. */
export const writeCopy = (id: string, { revision, contents, archive }: Copy): Promise<boolean> =>
  transact("readwrite", async (store) => {
    const [tableKey, archiveKey, revisionKey] = keysOf(id);
    if (((await promisifyRequest(store.get(revisionKey))) ?? 0) !== revision - 1) return false;
    try {
      store.put(contents, tableKey);
      if (archive) store.put(archive, archiveKey);
      store.put(revision, revisionKey);
    } catch (fault) {
      store.transaction.abort();
      throw fault;
    }
    await promisifyRequest(store.transaction);
    return true;
  });
