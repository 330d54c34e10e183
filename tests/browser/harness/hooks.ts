import { beforeAll, beforeEach } from "vitest";
import { beginScope } from "./cleanup.ts";

// The browser stays open for the next file, and ends with the process.
beforeAll(beginScope);
beforeEach(beginScope);
