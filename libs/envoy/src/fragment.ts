import type { RenderedResource } from "@chancery/xds";

/**
 * Some fields of a resource, already encoded. Concatenating protobuf messages merges them and appends their
 * lists, so a resource of thousands of hosts is rebuilt by copying bytes.
 */
export type Fragment = Pick<RenderedResource, "body" | "dependsOn" | "origins" | "slots">;

export const bare = (body: Uint8Array): Fragment => ({ body, dependsOn: [], origins: [] });

export const join = (fragments: readonly Fragment[]): Fragment => ({
  body: Buffer.concat(fragments.map(({ body }) => body)),
  dependsOn: union(fragments.map(({ dependsOn }) => dependsOn)),
  origins: union(fragments.map(({ origins }) => origins)),
  ...slotsIn(fragments),
});

function slotsIn(fragments: readonly Fragment[]): Pick<Fragment, "slots"> {
  const byId = new Map(fragments.flatMap(({ slots = [] }) => slots.map((slot) => [slot.id, slot])));
  return byId.size > 0 ? { slots: [...byId.values()].sort((a, b) => (a.id < b.id ? -1 : 1)) } : {};
}

function union(lists: readonly (readonly string[])[]): string[] {
  const all = new Set<string>();
  for (const list of lists) for (const item of list) all.add(item);
  return [...all].sort();
}
