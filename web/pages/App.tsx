import type { JSX } from "preact";
import { LocationProvider } from "preact-iso";
import { Toasts } from "../ui/toast.tsx";

export const App = (): JSX.Element => (
  <LocationProvider>
    <Toasts />
  </LocationProvider>
);
