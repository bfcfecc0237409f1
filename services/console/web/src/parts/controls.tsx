import { useLayoutEffect, useRef } from "preact/hooks";
import { count } from "../data/format.ts";
import { hereWith, navigate, useQuery } from "../shell/location.ts";

const PAGE_SIZE = 50;
const TYPING_PAUSE = 150;

export function Search({ label }: { label: string }) {
  const { q = "" } = useQuery();
  const field = useRef<HTMLInputElement>(null);
  const pending = useRef<number | undefined>(undefined);

  useLayoutEffect(() => {
    // Follows Back and links, but never overwrites what is being typed.
    if (field.current && pending.current === undefined) field.current.value = q;
  }, [q]);
  useLayoutEffect(() => () => clearTimeout(pending.current), []);

  function onInput() {
    clearTimeout(pending.current);
    pending.current = setTimeout(() => {
      pending.current = undefined;
      navigate(hereWith({ q: field.current?.value, offset: undefined }), { replace: true });
    }, TYPING_PAUSE);
  }

  return (
    <search class="search">
      <input
        ref={field}
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={500}
        onInput={onInput}
      />
      <kbd>/</kbd>
    </search>
  );
}

/** Links that each set one parameter. The one whose value is "" removes it. */
export function Choices({ param, options }: { param: string; options: Record<string, string> }) {
  const chosen = useQuery()[param] ?? "";
  return (
    <nav class="choices" aria-label={`Choose ${param}`}>
      {Object.entries(options).map(([value, label]) => (
        <a
          key={value}
          href={hereWith({ [param]: value, offset: undefined })}
          aria-current={value === chosen || undefined}
        >
          {label}
        </a>
      ))}
    </nav>
  );
}

/** Shows a filter that a link has set, and takes it off. */
export function Chip({ params, children }: { params: string[]; children: string }) {
  const without = Object.fromEntries([...params, "offset"].map((param) => [param, undefined]));
  return (
    <a class="button" href={hereWith(without)} aria-label={`Remove the filter ${children}`}>
      {children} ×
    </a>
  );
}

export function Pager({ total, size = PAGE_SIZE }: { total: number; size?: number }) {
  const offset = Number(useQuery().offset) || 0;
  if (total <= size && offset === 0) return null;
  const lastPage = Math.max(0, Math.ceil(total / size) - 1) * size;
  const from = (first: number) => hereWith({ offset: first > 0 ? first : undefined });
  return (
    <nav class="pager" aria-label="Pages">
      <span>
        {offset < total ? `${count(offset + 1)}–${count(Math.min(total, offset + size))}` : "Past the end"} of{" "}
        {count(total)}
      </span>
      <a class="button" rel="prev" href={offset > 0 ? from(Math.min(lastPage, offset - size)) : undefined}>
        Previous
      </a>
      <a class="button" rel="next" href={offset + size < total ? from(offset + size) : undefined}>
        Next
      </a>
    </nav>
  );
}
