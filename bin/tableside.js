#!/usr/bin/env node
import { existsSync } from "node:fs";
import { launch } from "./launcher.js";

const source = new URL("../cli/main.ts", import.meta.url);

// A package holds the built command line, because Node strips no types under node_modules.
if (existsSync(source)) launch(source, { install: true });
else launch(new URL("../dist/cli/main.js", import.meta.url), { install: false });
