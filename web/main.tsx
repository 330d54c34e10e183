import "virtual:tokens.css";
import "./ui/base.css";
import { render } from "preact";
import { App } from "./pages/App.tsx";
import { loadText } from "./text.ts";

void loadText().then(() => render(<App />, document.body));
