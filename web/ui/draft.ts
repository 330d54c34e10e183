import { useState } from "preact/hooks";

/**
 * Shows a change at once, and the table's own value again when the table has answered. Without
 * it, a second quick change would be made from the old value and undo the first.
 */
export function useDraft<Value>(
  stored: Value,
  store: (value: Value) => Promise<void>,
): [Value, (value: Value) => void] {
  const [draft, setDraft] = useState<{ value: Value } | null>(null);
  const change = (value: Value): void => {
    const mine = { value };
    setDraft(mine);
    void store(value).then(() => setDraft((newest) => (newest === mine ? null : newest)));
  };
  return [draft ? draft.value : stored, change];
}
