import type { List, ListQuery } from "../api/index.ts";

type Texts = readonly (string | number | undefined)[];

/** The items in whose texts every word of `q` occurs. */
export function search<Item>(
  items: readonly Item[],
  q: string,
  textsOf: (item: Item) => Texts,
): readonly Item[] {
  const words = q.toLowerCase().match(/\S+/g);
  if (!words) return items;
  return items.filter((item) => {
    const text = textsOf(item).join(" ").toLowerCase();
    return words.every((word) => text.includes(word));
  });
}

export const pageOf = <Item>(items: readonly Item[], { offset, limit }: ListQuery): List<Item> => ({
  total: items.length,
  items: items.slice(offset, offset + limit),
});

/** For what is costly to show: only one page is. */
export const mapPage = <From, To>({ total, items }: List<From>, show: (item: From) => To): List<To> => ({
  total,
  items: items.map(show),
});

/** A filter that is not given lets everything through. */
export const allows = <Value>(wanted: Value | undefined, value: Value): boolean =>
  !wanted || wanted === value;
