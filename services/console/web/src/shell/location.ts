import { SharedValue, useShared } from "../data/shared-value.ts";

export type Query = Record<string, string | string[] | number | undefined>;

const current = new SharedValue(new URL(location.href));

/** The address bar holds all the state of a view, so that any view can be linked to. */
export const useLocation = (): URL => useShared(current);

export const useQuery = (): Partial<Record<string, string>> => Object.fromEntries(useLocation().searchParams);

/** Sets these parameters on a path, and removes those that are empty. */
export function withQuery(path: string, query: Query): string {
  const url = new URL(path, location.origin);
  for (const [name, value] of Object.entries(query)) {
    url.searchParams.delete(name);
    for (const one of [value ?? ""].flat()) if (one !== "") url.searchParams.append(name, String(one));
  }
  return url.pathname + url.search;
}

export const hereWith = (query: Query): string => withQuery(current.value.href, query);

export function navigate(href: string, { replace = false } = {}): void {
  const { pathname } = location;
  history[replace ? "replaceState" : "pushState"](null, "", href);
  current.set(new URL(location.href));
  if (location.pathname !== pathname) scrollTo(0, 0);
}

/** Lets plain `<a>` elements change the view without a reload. */
export function followLinks(): void {
  addEventListener("popstate", () => current.set(new URL(location.href)));
  addEventListener("click", (event) => {
    // By attribute, since a chart's links are not HTML elements.
    const link = event.target instanceof Element ? event.target.closest("a[href^='/']:not([target])") : null;
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(link.getAttribute("href") ?? "/");
  });
}
