import type { JSX } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { LocationProvider, Route, Router } from "preact-iso";
import { Crashed } from "#web/frame/Crashed.tsx";
import { NotFound } from "#web/frame/NotFound.tsx";
import { Toasts } from "#web/ui/toast.tsx";
import { Home } from "./home/Home.tsx";
import { ROUTES } from "./routes.ts";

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
