import { SharedValue } from "../data/shared-value.ts";

type Theme = "light" | "dark";

const KEY = "chancery.theme";
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const systemTheme = (): Theme => (systemIsDark.matches ? "dark" : "light");

export const theme = new SharedValue(systemTheme());

function show(): void {
  const chosen = localStorage.getItem(KEY);
  theme.set(chosen === "light" || chosen === "dark" ? chosen : systemTheme());
  document.documentElement.dataset.theme = theme.value;
}

export function restoreTheme(): void {
  show();
  systemIsDark.addEventListener("change", show);
}

/** Toggling back to the system's theme means following the system again. */
export function toggleTheme(): void {
  const other = theme.value === "dark" ? "light" : "dark";
  if (other === systemTheme()) localStorage.removeItem(KEY);
  else localStorage.setItem(KEY, other);
  show();
}
