import { createHash } from "node:crypto";
import { decode, encode } from "@chancery/proto";
import { MESSAGE_OF, RESOURCE_TYPES } from "@chancery/xds";
import { expect } from "vitest";

const OWNER = "the-test";

const hashOf = (value) => createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 16);

/** A copy of a built fleet that the test commits to, for content that no manifest can make a builder write. */
export async function forgeFleet({ snapshots }, original, name) {
  const { head, changes: entries } = await snapshots.read(original, 0);
  const held = new Map();
  const typeVersions = {};
  let revision = 0;

  /** Takes resources by key, and gives the new revision. */
  async function commit(resources) {
    const previous = revision;
    revision = Math.max(previous + 1, head.revision);
    const changes = new Map(
      Object.entries(resources).map(([key, resource]) => {
        const id = hashOf(resource);
        return [key, { id, version: `${revision}-${id}`, resource }];
      }),
    );
    for (const [key, { resource }] of changes) held.set(key, resource);
    for (const type of RESOURCE_TYPES) {
      const hash = hashOf([...held].filter(([key]) => key.startsWith(`${type}/`)));
      if (!typeVersions[type]?.endsWith(hash)) typeVersions[type] = `${revision}-${hash}`;
    }
    await snapshots.claim(name, OWNER, 60_000);
    const proposal = { owner: OWNER, previous, changes, commit: { ...head, revision, typeVersions } };
    expect(await snapshots.commit(name, proposal)).toBe("committed");
    return revision;
  }

  await commit(Object.fromEntries([...entries].map(([key, { resource }]) => [key, resource])));
  return {
    name,
    commit,
    resource: (key) => held.get(key),
    /** `change` alters the decoded message in place. */
    edit(key, change) {
      const type = MESSAGE_OF[key.split("/")[0]];
      const message = decode(type, held.get(key).body);
      change(message);
      return commit({ [key]: { ...held.get(key), body: encode(type, message) } });
    },
  };
}
