import type { JSX } from "preact";
import { LoadFailed } from "#web/frame/LoadFailed.tsx";
import { NotFound } from "#web/frame/NotFound.tsx";
import { Page } from "#web/frame/Page.tsx";
import { findEntry } from "#web/games/index.ts";
import { text } from "#web/text.ts";
import { useLoaded } from "#web/ui/loaded.ts";
import { Loading } from "#web/ui/Spinner.tsx";

/** A page that one game brings, such as its tutorial. */
export default function GamePage({ id, part }: { id: string; part?: string }): JSX.Element {
  const page = findEntry(id)?.pages?.find(({ path }) => path === part);
  const { value, failed } = useLoaded(async () => page?.load(), `${id}/${part}`);
  if (!page) return <NotFound />;
  if (failed) return <LoadFailed />;
  if (value) return <value.default />;
  return (
    <Page>
      <Loading label={text.table.loading} />
    </Page>
  );
}
