import type { JSX } from "preact";
import { Guided } from "#web/pages/tutorial/Guided.tsx";
import entry from "../index.ts";
import { script } from "./script.ts";

export default function Tutorial(): JSX.Element {
  return <Guided id="golf" entry={entry} tutorial={script} />;
}
