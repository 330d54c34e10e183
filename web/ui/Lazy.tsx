import { type FunctionComponent, h, type JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "#shared/text/message.ts";
import { usePart } from "./loaded.ts";
import { toast } from "./toast.tsx";

interface LazyProps<Props> {
  /** Must be the same function at each render. */
  load(): Promise<FunctionComponent<Props>>;
  props: Props;
}

/** A part, such as a dialog, that is fetched when it is first shown and holds up nothing else. */
export function Lazy<Props extends object>({ load, props }: LazyProps<Props>): JSX.Element | null {
  const { value, failed } = usePart(load);
  useEffect(() => {
    if (!failed) return;
    toast(t("Check your connection, then reload the page."));
    // A dialog that never came must not count as open, or its button would do nothing more.
    if ("onClose" in props && typeof props.onClose === "function") props.onClose();
  }, [failed]);
  return value ? h(value, props) : null;
}
