import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";

interface Titled {
  title: string;
  note?: ComponentChildren;
  children?: ComponentChildren;
}

/** A view's title, which is also the tab's, with its controls beside it. */
export function Heading({ title, note, children }: Titled) {
  useEffect(() => {
    document.title = `${title} · Chancery`;
  }, [title]);
  return (
    <header class="heading">
      <div>
        <h1>{title}</h1>
        {note && <p>{note}</p>}
      </div>
      {children}
    </header>
  );
}

export function Panel({
  id,
  title,
  note,
  aside,
  children,
}: Titled & { id?: string; aside?: ComponentChildren }) {
  return (
    <section id={id} class="panel" aria-label={title}>
      <header>
        <h2>{title}</h2>
        <span class="quiet">{note}</span>
        {aside}
      </header>
      {children}
    </section>
  );
}

export function Empty({ title, children }: Titled) {
  return (
    <div class="empty">
      <strong>{title}</strong>
      {children && <p>{children}</p>}
    </div>
  );
}

/** Named values. Those that are absent are left out. */
export function Facts({ facts }: { facts: Record<string, ComponentChildren> }) {
  const present = Object.entries(facts).filter(([, value]) => value || value === 0);
  return (
    <dl class="facts">
      {present.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
