/** Saving and opening files on the device. */
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../ui/Button.tsx";

export function saveJson(name: string, content: unknown): void {
  const href = URL.createObjectURL(
    new Blob([JSON.stringify(content)], { type: "application/json" }),
  );
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function FileButton(props: {
  onFile(file: File): void;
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
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          // The same file can then be chosen again, once it has been mended.
          currentTarget.value = "";
          if (file) props.onFile(file);
        }}
      />
    </>
  );
}
