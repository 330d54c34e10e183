import type { JSX } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { LocationProvider, Route, Router } from "preact-iso";
import { Crashed } from "#web/frame/Crashed.tsx";
import { NotFound } from "#web/frame/NotFound.tsx";
import { Toasts } from "#web/ui/toast.tsx";
import { Home, prepareHome } from "./home/Home.tsx";
import { preloadPage, ROUTES } from "./routes.ts";

/** Fetches what the page at an address needs for its first render. */
export const prepareApp = (path: string): Promise<void> =>
  path === "/" ? prepareHome() : preloadPage(path);

export function App(): JSX.Element {
  const [crashed] = useErrorBoundary((fault) => reportError(fault));
  if (crashed) return <Crashed />;
  return (
    <LocationProvider>
      <Toasts />
      <Router>
        {[
          ...Object.entries({ "/": Home, ...ROUTES }).map(([path, page]) => (
            <Route key={path} path={path} component={page} />
          )),
          <Route key="default" default component={NotFound} />,
        ]}
      </Router>
    </LocationProvider>
  );
}
