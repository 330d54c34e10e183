/** Vitest's global set-up for the tests that need the built site. */
export { build as setup } from "#scripts/build.ts";
