/**
 * The real server and a real browser, for tests, benchmarks and scripts.
 *
 *     const server = await startServer();
 *     const { page, errors } = await openPage(server.url, { screen: PHONE, device: { speed: "instant" } });
 *     await page.screenshot({ path: "home.png" });
 *     expect(errors).toEqual([]);
 *
 * Under Vitest, what a test opens is closed after that test, and what `beforeAll` opens is closed
 * after the file. A script ends with `await closeAll()`; if it throws, its exit ends them too.
 */
export { closeAll } from "./harness/cleanup.ts";
export { DESKTOP, LANDSCAPE, openPage, PHONE, type Screen, type Visitor } from "./harness/pages.ts";
export { type Server, startServer } from "./harness/server.ts";
