import "virtual:tokens.css";
import "./ui/base.css";
import { render } from "preact";
import { keepForOffline } from "./offline.ts";
import { App } from "./pages/App.tsx";
import { tidyAddress } from "./pages/address.ts";
import { preloadPage } from "./pages/routes.ts";
import { loadText } from "./text.ts";

history.replaceState(history.state, "", tidyAddress(location));

void Promise.all([loadText(), preloadPage(location.pathname)]).then(() => {
  render(<App />, document.body);
  if (import.meta.env.PROD) keepForOffline();
});
