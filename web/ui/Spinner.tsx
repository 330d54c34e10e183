import "./Spinner.css";
import type { JSX } from "preact";
import { t } from "#shared/text/message.ts";

export const Spinner = (): JSX.Element => <span class="spinner" aria-hidden="true" />;

/** Fills the place of something that is on its way. A short wait shows nothing at all. */
export const Loading = ({ label = t("Loading") }: { label?: string }): JSX.Element => (
  <p class="loading" role="status">
    <Spinner />
    {label}
  </p>
);
