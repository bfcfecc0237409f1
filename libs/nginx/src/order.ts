/** By code unit, so that the output is the same in every locale. */
export const compare = (a: string, b: string): number => (a < b ? -1 : Number(a > b));

export const sortedBy = <T>(items: Iterable<T>, key: (item: T) => string): T[] =>
  [...items].sort((a, b) => compare(key(a), key(b)));

/** In the order in which each key first comes. */
export function groupedBy<T>(items: Iterable<T>, key: (item: T) => string): [T, ...T[]][] {
  const groups = new Map<string, [T, ...T[]]>();
  for (const item of items) {
    const group = groups.get(key(item));
    if (group) group.push(item);
    else groups.set(key(item), [item]);
  }
  return [...groups.values()];
}

/** Fills each batch up to `limit`, and never splits an item. */
export function inBatches<T>(items: readonly T[], limit: number, sizeOf = (_: T) => 1): T[][] {
  const batches: T[][] = [];
  let room = 0;
  for (const item of items) {
    if (sizeOf(item) > room) {
      batches.push([]);
      room = limit;
    }
    batches.at(-1)?.push(item);
    room -= sizeOf(item);
  }
  return batches;
}
