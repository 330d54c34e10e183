export interface Staging {
  /** Puts the server's clock forward. No alarm rings in the time that is skipped. */
  skipMs?: number;
  /** From now on, these are added to the first player's hand in Crazy Eights, and to each Last Light deck. */
  extraCards?: number;
}

export async function stage(origin: string, staging: Staging): Promise<void> {
  await fetch(`${origin}/api/stage`, { method: "POST", body: JSON.stringify(staging) });
}
