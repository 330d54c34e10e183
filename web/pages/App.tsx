import type { JSX } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { LocationProvider, Route, Router } from "preact-iso";
import { Toasts } from "../ui/toast.tsx";
import { LoadFailed } from "./LoadFailed.tsx";
import { NotFound } from "./NotFound.tsx";
import { ROUTES } from "./routes.ts";

export function App(): JSX.Element {
  const [crashed] = useErrorBoundary(reportError);
  if (crashed) return <LoadFailed />;
  return (
    <LocationProvider>
      <Router>
        {[
          ...Object.entries(ROUTES).map(([path, page]) => (
            <Route key={path} path={path} component={page} />
          )),
          <Route key="default" default component={NotFound} />,
        ]}
      </Router>
      <Toasts />
    </LocationProvider>
  );
}
