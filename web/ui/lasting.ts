import { useEffect, useState } from "preact/hooks";

/** Whether `condition` has held for a while, so that a short hiccup shows nothing. */
export function useLasting(condition: boolean, milliseconds: number): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    if (!condition) return setLasted(false);
    const timer = setTimeout(setLasted, milliseconds, true);
    return () => clearTimeout(timer);
  }, [condition, milliseconds]);
  return condition && lasted;
}
