import { text } from "#web/text.ts";
import { toast } from "./toast.tsx";

/** The old way, which is the only one on plain HTTP. */
function copySelection(content: string): boolean {
  const focused = document.activeElement;
  const field = document.createElement("textarea");
  Object.assign(field, { value: content, readOnly: true, className: "visually-hidden" });
  // Nothing outside an open dialog can be selected.
  (document.querySelector("dialog:modal") ?? document.body).append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

/** Copies, and says whether it did. Call it from a click. */
export async function copyText(content: string, done: string = text.ui.copied): Promise<void> {
  let copied = true;
  try {
    await navigator.clipboard.writeText(content);
  } catch {
    copied = copySelection(content);
  }
  toast(copied ? done : text.ui.copyFailed);
}
