import { Digest, hashOf } from "@chancery/model";
import { encode } from "@chancery/proto";
import { byType, MESSAGE_OF, parseResourceKey, resourceKey, ServedResource, Snapshot } from "../index.ts";

const secretWith = (inline_string) =>
  encode(MESSAGE_OF.secret, { tls_certificate: { certificate_chain: { inline_string } } });

/** A fleet's revisions. Each is written as `{ "routes/r": { content, needs: ["cluster/c"] } }`. */
export class History {
  revisions = [];

  get head() {
    return this.revisions.at(-1);
  }

  commit(written) {
    const revision = (this.head?.revision ?? 0) + 10;
    const versionOf = (hash, before) => (before?.hash === hash ? before : { revision, hash });
    const digests = byType(() => new Digest());
    const resources = new Map();
    for (const [key, { content = "", needs = [] }] of Object.entries(written)) {
      const ref = parseResourceKey(key);
      const text = JSON.stringify([key, content, needs]);
      const body = ref.type === "secret" ? secretWith(text) : Buffer.from(text);
      const version = versionOf(hashOf(body), this.head?.resources.get(key)?.version);
      resources.set(key, new ServedResource(ref, version, body, needs));
      digests[ref.type].replace(ref.name, undefined, version.hash);
    }
    const typeVersions = byType((type) => versionOf(digests[type].toString(), this.head?.typeVersions[type]));
    this.revisions.push({ revision, resources, typeVersions });
  }
}

/** An edge's copy of a history, which may lag. */
export class Follower {
  snapshot = new Snapshot();
  sessions = new Set();
  #history;
  #applied = 0;

  constructor(history) {
    this.#history = history;
  }

  /** Takes all that is new in one step, as an edge does when commits come faster than it reads. */
  catchUp() {
    const { revisions, head } = this.#history;
    this.snapshot.confirmed = true;
    if (this.#applied === revisions.length) return;
    const departures = revisions.slice(this.#applied).flatMap(({ revision, resources }, index) => {
      const before = revisions[this.#applied + index - 1]?.resources ?? new Map();
      return [...before.values()]
        .filter((one) => !resources.has(resourceKey(one)))
        .map((resource) => ({ resource, revision }));
    });
    const held = revisions[this.#applied - 1]?.resources ?? new Map();
    const removals = [...held.values()].filter((resource) => !head.resources.has(resourceKey(resource)));
    const changed = this.snapshot.apply({
      ...head,
      upserts: [...head.resources.values()],
      removals,
      departures,
    });
    this.#applied = revisions.length;
    for (const session of this.sessions) session.notify(changed);
  }
}
