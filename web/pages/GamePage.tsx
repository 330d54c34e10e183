import type { JSX } from "preact";
import { LoadFailed } from "#web/frame/LoadFailed.tsx";
import { NotFound } from "#web/frame/NotFound.tsx";
import { Page } from "#web/frame/Page.tsx";
import { findEntry } from "#web/games/index.ts";
import { loadTranslations } from "#web/language.ts";
import { text } from "#web/text.ts";
import { useLoaded } from "#web/ui/loaded.ts";
import { Loading } from "#web/ui/Spinner.tsx";

const pages = import.meta.glob<{ default(): JSX.Element | null }>("../games/*/pages/*.tsx");

/** A page that one game brings, such as its tutorial. */
export default function GamePage({ id, part }: { id: string; part?: string }): JSX.Element {
  const listed = findEntry(id)?.pages?.some(({ path }) => path === part);
  const load = listed ? pages[`../games/${id}/pages/${part}.tsx`] : undefined;
  const { value, failed } = useLoaded(async () => load && loadTranslations(id).then(load), load);
  if (!load) return <NotFound />;
  if (failed) return <LoadFailed />;
  if (value) return <value.default />;
  return (
    <Page>
      <Loading label={text.table.loading} />
    </Page>
  );
}
