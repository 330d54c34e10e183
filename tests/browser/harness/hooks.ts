import { afterAll, beforeEach } from "vitest";
import { beginScope, closeAll } from "./cleanup.ts";

beforeEach(beginScope);
afterAll(closeAll);
