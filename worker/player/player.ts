import { DurableObject } from "cloudflare:workers";
import { DAY_MS } from "#shared/numbers.ts";
import type { Alert, Subscription } from "#shared/protocol/alerts.ts";
import type { ErrorCode } from "#shared/protocol/errors.ts";
import { LIMITS, WAITS } from "#shared/protocol/limits.ts";
import type { Sync, Synced, ToldResult } from "#shared/protocol/player.ts";
import { type Result, refuse } from "#shared/result.ts";
import { NewerRelease } from "#shared/table/migrations.ts";
import type { Env } from "../env.ts";
import { logFault } from "../log.ts";
import { spendCredits } from "./allowance.ts";
import {
  isTooLarge,
  NO_PROFILE,
  type Profile,
  sizeOf,
  withChanges,
  withPush,
  withResults,
} from "./profile.ts";
import { makeVapidKeys, type Push, post } from "./push.ts";

const LIFE_MS = LIMITS.playerDays * DAY_MS;
/** A visit that changes nothing is worth a write, to put off the expiry, only this often. */
const VISIT_MS = 7 * DAY_MS;

/** `paid` is what has been bought from the allowances of addresses: room, and writes yet to come. */
type Kept = { state: "kept"; profile: Profile; paid: { size: number; writes: number } };
/** `sealed` is the key that this one was joined to, sealed with this one. */
type Gone = { state: "forgotten" } | { state: "revoked" } | { state: "moved"; sealed: string };
type Row = (Kept | Gone) & { format: number; usedAt: number };
const FORMAT = 1;

const NOBODY: Kept = { state: "kept", profile: NO_PROFILE, paid: { size: 0, writes: 0 } };

/** What follows one person between devices. It is named by the hash of their key, and is one row. */
export class Player extends DurableObject<Env> {
  #row = this.ctx.storage.kv.get<Row>("player");
  /** Credit that has been bought, and that no write has yet stored. */
  #bought = NOBODY.paid;

  /** One that a later release stored stays out of reach, which devices can bear, and is not replaced. */
  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    if (this.#row && this.#row.format > FORMAT) throw new NewerRelease();
  }

  /** Only a device makes a Player, and only when it has something to keep. */
  async sync(
    asked: Omit<Sync, "key">,
    address: string,
  ): Promise<Result<{ answer: Synced | Gone }, ErrorCode>> {
    const row = this.#row;
    if (row && row.state !== "kept" && !(row.state === "forgotten" && asked.afresh)) {
      this.#visit();
      return { ok: true, answer: row };
    }
    const before = this.#kept ?? NOBODY;
    const { profile, answer } = withChanges(before.profile, asked, Date.now());
    if (isTooLarge(profile)) return refuse("player/too-large");
    if (profile === before.profile) this.#visit();
    else if (!this.#pay(profile)) {
      // Another device may have come while credit was being bought.
      return (await this.#buy(profile, address))
        ? this.sync(asked, address)
        : refuse("player/busy");
    }
    return { ok: true, answer };
  }

  /** A table's word on a finished game. */
  tell(results: readonly ToldResult[]): void {
    this.#change((profile) => withResults(profile, results, Date.now()));
  }

  /** What a browser subscribes with. */
  async pushKey(): Promise<string | null> {
    if (this.#kept && !this.#kept.profile.vapid) {
      const vapid = await makeVapidKeys();
      this.#change((profile) => (profile.vapid ? profile : { ...profile, vapid }));
    }
    return this.#kept?.profile.vapid?.publicKey ?? null;
  }

  /** Saying the same again costs nothing. `subject` tells a push service whom it is serving. */
  async subscribe(
    subscription: Subscription,
    subject: string,
    address: string,
  ): Promise<ErrorCode | null> {
    const known = this.#kept?.profile;
    if (!known?.vapid) return "player/unknown";
    const push = { ...subscription, vapid: { ...known.vapid, subject } };
    if (withPush(known, push.endpoint, push) === known) return null;
    if (!(await spendCredits(this.env, address, 1))) return "player/busy";
    this.#change((profile) => withPush(profile, push.endpoint, push));
    return null;
  }

  unsubscribe(endpoint: string): void {
    this.#change((profile) => withPush(profile, endpoint, null));
  }

  /** Returns at once, so that a slow service keeps no table awake. */
  alert(alert: Alert): void {
    for (const push of this.#kept?.profile.pushes ?? [])
      this.ctx.waitUntil(this.#deliver(push, alert).catch((fault) => logFault("push", fault)));
  }

  /** The stored name, if this is a person; or what became of them. */
  look(): { state: "kept"; name: string | null } | Gone | null {
    const row = this.#row;
    if (row?.state !== "kept") return row ?? null;
    return { state: "kept", name: row.profile.values.get("name")?.text ?? null };
  }

  /** A new link replaces the last. */
  async offerLink(token: string, sealed: string, address: string): Promise<ErrorCode | null> {
    if (!this.#kept) return "player/unknown";
    if (!(await spendCredits(this.env, address, 1))) return "player/busy";
    const link = { token, sealed, expires: Date.now() + WAITS.deviceLinkMinutes * 60_000 };
    this.#change((profile) => ({ ...profile, link }));
    return null;
  }

  /** The sealed key, if this is the hash of a link's token. */
  openLink(token: string, useUp: boolean): string | null {
    const link = this.#kept?.profile.link;
    if (link?.token !== token || link.expires <= Date.now()) return null;
    if (useUp) this.#change((profile) => ({ ...profile, link: undefined }));
    return link.sealed;
  }

  /** What no device holds, and so must pass to the Player that this one is joined to. */
  legacy(): Omit<Profile, "values"> | null {
    if (!this.#kept) return null;
    const { values, ...legacy } = this.#kept.profile;
    return legacy;
  }

  inherit({ results, pushes = [] }: Omit<Profile, "values">): void {
    this.#change((own) =>
      pushes.reduce((profile, push) => withPush(profile, push.endpoint, push), own),
    );
    this.tell(results.map(({ result }) => result));
  }

  /** Keeps only the way to the other key, for this one's other devices and its recovery words. */
  moveTo(sealed: string): void {
    if (this.#kept) this.#write({ state: "moved", sealed });
  }

  /** Keeps only the fact, or another device would bring everything back. Nothing revives a revoked key. */
  async end(state: "forgotten" | "revoked"): Promise<void> {
    if (!this.#kept) return;
    await this.ctx.blockConcurrencyWhile(async () => {
      await this.#erase();
      this.#write({ state });
    });
  }

  override async alarm(): Promise<void> {
    const expires = (this.#row?.usedAt ?? -Infinity) + LIFE_MS;
    await (expires > Date.now() ? this.ctx.storage.setAlarm(expires) : this.#erase());
  }

  get #kept(): (Kept & Row) | null {
    return this.#row?.state === "kept" ? this.#row : null;
  }

  get #paid(): Kept["paid"] {
    const { size, writes } = (this.#kept ?? NOBODY).paid;
    return { size: size + this.#bought.size, writes: writes + this.#bought.writes };
  }

  async #deliver(push: Push, alert: Alert): Promise<void> {
    const next = await post(push, alert);
    // The device may have unsubscribed, or subscribed afresh, while the service was answering.
    if (next !== push && this.#kept?.profile.pushes?.includes(push))
      this.#change((profile) => withPush(profile, push.endpoint, next));
  }

  /** Stores a device's change, if it has been paid for. */
  #pay(profile: Profile): boolean {
    const { size, writes } = this.#paid;
    if (writes === 0 || sizeOf(profile) > size) return false;
    this.#bought = NOBODY.paid;
    this.#write({ state: "kept", profile, paid: { size, writes: writes - 1 } });
    return true;
  }

  async #buy(profile: Profile, address: string): Promise<boolean> {
    const { size, writes } = this.#paid;
    const room = Math.ceil(Math.max(0, sizeOf(profile) - size) / LIMITS.creditSize);
    const turns = Number(writes === 0);
    if (!(await spendCredits(this.env, address, room + turns))) return false;
    this.#bought = {
      size: this.#bought.size + room * LIMITS.creditSize,
      writes: this.#bought.writes + turns * LIMITS.creditWrites,
    };
    return true;
  }

  /** Changes a person who is kept. It makes nobody, and does not count as their using the site. */
  #change(change: (profile: Profile) => Profile): void {
    const kept = this.#kept;
    const profile = kept && change(kept.profile);
    if (profile && profile !== kept.profile) this.#write({ ...kept, profile }, kept.usedAt);
  }

  #visit(): void {
    if (this.#row && Date.now() - this.#row.usedAt > VISIT_MS) this.#write(this.#row);
  }

  /** The alarm is set once, and moves itself on when it rings too early. */
  #write(contents: Kept | Gone, usedAt = Date.now()): void {
    const row: Row = { ...contents, format: FORMAT, usedAt };
    this.ctx.storage.kv.put("player", row);
    if (!this.#row) void this.ctx.storage.setAlarm(usedAt + LIFE_MS);
    this.#row = row;
  }

  async #erase(): Promise<void> {
    this.#row = undefined;
    await this.ctx.storage.deleteAll();
  }
}
