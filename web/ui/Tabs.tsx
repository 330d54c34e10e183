/** Tabs as the ARIA pattern has them: one stop for Tab, and the arrows choose. */
import "./Tabs.css";
import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";

interface TabsProps {
  label: string;
  tabs: readonly { name: string; body: ComponentChildren }[];
}

export function Tabs({ label, tabs }: TabsProps): JSX.Element {
  const id = useId();
  const [chosen, choose] = useState(0);
  const step = (event: KeyboardEvent): void => {
    const next = { ArrowLeft: chosen - 1, ArrowRight: chosen + 1, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    const index = (next + tabs.length) % tabs.length;
    choose(index);
    document.getElementById(`${id}-${index}`)?.focus();
  };
  return (
    <div class="tabs">
      <div role="tablist" aria-label={label} onKeyDown={step}>
        {tabs.map(({ name }, index) => (
          <button
            key={name}
            id={`${id}-${index}`}
            type="button"
            role="tab"
            aria-selected={index === chosen}
            aria-controls={id}
            tabIndex={index === chosen ? 0 : -1}
            onClick={() => choose(index)}
          >
            {name}
          </button>
        ))}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <div key={chosen} id={id} role="tabpanel" aria-labelledby={`${id}-${chosen}`} tabIndex={0}>
        {tabs[chosen]?.body}
      </div>
    </div>
  );
}
