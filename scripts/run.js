/** Every npm script starts here, so that each works on a fresh clone and an old Node. */
import { launch } from "../bin/launcher.js";

launch(new URL("tasks.ts", import.meta.url), { install: true });
