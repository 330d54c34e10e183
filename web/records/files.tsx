/** Saving and opening files on the device. */
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { LIMITS } from "#shared/protocol/limits.ts";
import { Button } from "#web/ui/Button.tsx";

export function saveJson(name: string, content: unknown): void {
  const href = URL.createObjectURL(
    new Blob([JSON.stringify(content)], { type: "application/json" }),
  );
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function FileButton(props: {
  /** Gets at most one byte past the limit, however large the file is. */
  onFile(file: Uint8Array): void;
  children: ComponentChildren;
}): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button onClick={() => input.current?.click()}>{props.children}</Button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={async ({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          // The same file can then be chosen again, once it has been mended.
          currentTarget.value = "";
          const bytes = await file?.slice(0, LIMITS.recordFileBytes + 1).arrayBuffer();
          if (bytes) props.onFile(new Uint8Array(bytes));
        }}
      />
    </>
  );
}
