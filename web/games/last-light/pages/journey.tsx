/** Between runs: the worlds to set out for, what sparks buy, and the feats. */
import "./pages.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { Options } from "#shared/games/last-light/options.ts";
import { sparksOf } from "#shared/games/last-light/progress.ts";
import { t } from "#shared/text/message.ts";
import { createLocalTable } from "#web/connection/local.ts";
import { LoadFailed } from "#web/frame/LoadFailed.tsx";
import { Page } from "#web/frame/Page.tsx";
import { loadCatalogue } from "#web/language.ts";
import { Button } from "#web/ui/Button.tsx";
import { Choice } from "#web/ui/Choice.tsx";
import { useLoaded } from "#web/ui/loaded.ts";
import { Loading } from "#web/ui/Spinner.tsx";
import entry from "../index.ts";
import { Feats, Shop } from "../journey/Shop.tsx";
import { loadPictures } from "../pictures.ts";
import { progress, usualOptions } from "../progress.ts";
import { Picker } from "../setup/Picker.tsx";

export default function Journey(): JSX.Element {
  const { route } = useLocation();
  const { value, failed } = useLoaded(
    () => Promise.all([loadCatalogue(entry.catalogue), loadPictures("opening", "common")]),
    null,
  );
  const [part, setPart] = useState("worlds");
  const [options, setOptions] = useState<Options>(usualOptions);
  if (failed) return <LoadFailed />;
  if (!value) return <Loading label={t("Your journey")} />;
  const [text] = value;
  const start = (): void =>
    route(`/local/${createLocalTable({ game: "last-light", options, start: true })}`);
  return (
    <Page title={t("Your journey")}>
      <div class="light-journey">
        <h1>{t("Your journey")}</h1>
        <Choice
          label={t("{sparks, plural, one {# spark} other {# sparks}} to spend", {
            sparks: sparksOf(progress.value),
          })}
          value={part}
          choices={[
            { value: "worlds", label: t("Worlds") },
            { value: "unlocks", label: t("Unlocks") },
            { value: "feats", label: t("Feats") },
          ]}
          onChange={setPart}
        />
        {part === "worlds" && <Picker text={text} options={options} onChange={setOptions} />}
        {part === "unlocks" && <Shop />}
        {part === "feats" && <Feats />}
        <Button variant="primary" onClick={start}>
          {t("Next run: {run}", {
            run: text.panels.run(options),
          })}
        </Button>
      </div>
    </Page>
  );
}
