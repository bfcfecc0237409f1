import { navigate } from "./location.ts";
import { sections } from "./sections.ts";
import { toggleTheme } from "./theme.ts";

interface Shortcut {
  key: string;
  does: string;
  run(): void;
}

const find = <E extends HTMLElement>(selector: string) => document.querySelector<E>(selector);

export const showHelp = (): void => find<HTMLDialogElement>("#help")?.showModal();

function search(): void {
  if (!find("main input")) navigate("/changes");
  // The new view is drawn by then.
  queueMicrotask(() => {
    const field = find<HTMLInputElement>("main input");
    field?.focus();
    field?.select();
  });
}

function moveAmongRows(step: 1 | -1): void {
  const rows = [...document.querySelectorAll("main tbody tr")].filter((row) => row.querySelector("a"));
  const index = rows.findIndex((row) => row.contains(document.activeElement));
  rows[index === -1 ? 0 : index + step]?.querySelector("a")?.focus();
}

export const shortcuts: Shortcut[] = [
  ...sections.map(({ key, title, path }) => ({ key, does: title, run: () => navigate(path) })),
  { key: "/", does: "Search", run: search },
  { key: "j", does: "Next row", run: () => moveAmongRows(1) },
  { key: "k", does: "Previous row", run: () => moveAmongRows(-1) },
  { key: "]", does: "Next page", run: () => find("a[rel=next]")?.click() },
  { key: "[", does: "Previous page", run: () => find("a[rel=prev]")?.click() },
  { key: "t", does: "Light or dark", run: toggleTheme },
  { key: "?", does: "This help", run: showHelp },
];

export function onKey(event: KeyboardEvent): void {
  // Some layouts type brackets with AltGr, which can look like Ctrl and Alt.
  const chord = (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState("AltGraph");
  if (chord || find("dialog[open]")) return;
  if (event.target instanceof HTMLElement && event.target.matches("input, select, textarea")) {
    if (event.key !== "Escape") return;
    // A search field would otherwise be emptied too.
    event.preventDefault();
    event.target.blur();
    return;
  }
  const shortcut = shortcuts.find(({ key }) => key === event.key);
  if (!shortcut) return;
  event.preventDefault();
  shortcut.run();
}
