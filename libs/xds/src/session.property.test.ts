import assert from "node:assert/strict";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BEHAVIOUR, RESOURCE_TYPES, resourceKey, Session, TRUST_PREFIX } from "./index.ts";
import { Follower, History } from "./testing/history.ts";
import { ModelProxy } from "./testing/model-proxy.ts";

const small = (max) => fc.integer({ min: 0, max });

const step = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({ do: fc.constant("route"), host: small(2), backend: fc.option(small(3)) }),
  },
  {
    weight: 2,
    arbitrary: fc.record({
      do: fc.constant("edit"),
      type: fc.constantFrom(...RESOURCE_TYPES),
      index: small(3),
    }),
  },
  { weight: 6, arbitrary: fc.record({ do: fc.constant("catchUp") }) },
  {
    weight: 10,
    arbitrary: fc.record({
      do: fc.constantFrom("send", "deliver", "reply"),
      times: fc.integer({ min: 1, max: 4 }),
    }),
  },
  { weight: 2, arbitrary: fc.record({ do: fc.constant("quiesce") }) },
  {
    weight: 1,
    arbitrary: fc.record({ do: fc.constant("reconnect"), edge: small(1), reachesStore: fc.boolean() }),
  },
  {
    weight: 1,
    arbitrary: fc.record({
      do: fc.constant("toggle"),
      type: fc.constantFrom("secret", "endpoints"),
      index: small(3),
    }),
  },
);

const refusal = fc.record({ do: fc.constant("refuse") });

/** A proxy, two edges that lag as they please, and the wires between them. */
class World {
  history = new History();
  edges = [new Follower(this.history), new Follower(this.history)];
  backends = new Map([[0, 0]]);
  edits = new Map();
  era = 0;
  wire = [];

  constructor(variant) {
    this.variant = variant;
    this.proxy = new ModelProxy(variant);
    this.commit();
    this.reconnect({ edge: 0, reachesStore: true });
  }

  commit() {
    const written = {};
    const add = (key, needs = []) => {
      written[key] = {
        content: [this.era, this.edits.get(key)],
        needs: [...(written[key]?.needs ?? []), ...needs].sort(),
      };
    };
    for (const [host, backend] of this.backends) {
      add(`listener/${host % 2}`, [`routes/${host}`, `secret/${host}`]);
      add(`routes/${host}`, [`cluster/${backend}`]);
      add(`secret/${host}`);
      const trusts = backend < 2 ? [] : [`secret/${TRUST_PREFIX}${backend}`];
      if (!written[`cluster/${backend}`]) add(`cluster/${backend}`, [`endpoints/${backend}`, ...trusts]);
      for (const trust of trusts) add(trust);
      add(`endpoints/${backend}`);
    }
    this.history.commit(written);
    for (const { snapshot } of this.edges) snapshot.confirmed = false;
  }

  route({ host, backend }) {
    if (backend === null) this.backends.delete(host);
    else this.backends.set(host, backend);
    this.commit();
  }

  edit({ type, index }) {
    this.edits.set(`${type}/${index}`, this.history.head.revision);
    this.commit();
  }

  catchUp() {
    this.edge.catchUp();
  }

  toggle({ type, index }) {
    const extras = this.proxy.extras[type];
    if (!extras.delete(`${index}`)) extras.add(`${index}`);
    this.proxy.settle();
  }

  reconnect({ edge, reachesStore }) {
    this.edge?.sessions.clear();
    this.edge = this.edges[edge];
    if (reachesStore) this.edge.catchUp();
    this.session = new Session(this.variant, this.edge.snapshot, () => {});
    this.edge.sessions.add(this.session);
    this.session.start();
    this.wire = [];
    this.proxy.connect();
  }

  send() {
    const response = this.session.nextResponse();
    if (response) this.wire.push(response);
    return response;
  }

  deliver(_step, refuse = false) {
    const response = this.wire.shift();
    if (response) this.proxy.receive(response, { refuse: refuse && response.resources.length > 0 });
    return response;
  }

  refuse() {
    this.deliver({}, true);
  }

  reply() {
    const request = this.proxy.outbox.shift();
    if (request) this.session.receive(request);
    return request;
  }

  quiesce(_step, check = () => {}) {
    for (let moves = 0; this.reply() || this.send() || this.deliver(); moves++) {
      assert(moves < 1_000, "the exchange never ends");
      check();
    }
  }

  run(steps, check = () => {}) {
    for (const one of steps) {
      for (let time = 0; time < (one.times ?? 1); time++) {
        if (one.do === "quiesce") this.quiesce(one, check);
        else this[one.do](one);
        check();
      }
    }
    this.catchUp();
    this.quiesce({}, check);
  }

  expectProxyToHoldTheHead() {
    const { resources, revision } = this.history.head;
    for (const type of RESOURCE_TYPES) {
      const live = [...resources.values()].filter((resource) => resource.type === type);
      const held = this.proxy.held[type];
      if (BEHAVIOUR[type].wildcard)
        expect([...held.keys()].sort()).toEqual(live.map(({ name }) => name).sort());
      for (const { name, version } of live)
        expect(held.get(name)?.version.hash, `${type}/${name}`).toBe(version.hash);
    }
    expect(this.proxy.isWarming).toBe(false);
    expect(this.session.acceptedRevision).toBe(revision);
  }
}

const RUNS = { seed: 20_261_225, numRuns: Number(process.env.PROPERTY_RUNS ?? 500) };
const steps = (arbitrary) => fc.array(arbitrary, { maxLength: 80, size: "max" });

describe.each(["delta", "sotw"])("in any order of events, a %s proxy", (variant) => {
  test("ends with the snapshot's content, and is never routed to a cluster that it lacks", () => {
    fc.assert(
      fc.property(steps(step), (events) => {
        const world = new World(variant);
        world.run(events, () => assert.deepEqual(world.proxy.missingClusters, []));
        world.expectProxyToHoldTheHead();
      }),
      RUNS,
    );
  });

  test("never goes back to older content, though it moves between edges that lag", () => {
    fc.assert(
      fc.property(steps(step), (events) => {
        const world = new World(variant);
        const newest = new Map();
        world.run(events, () => {
          for (const resource of ["secret", "listener", "routes"].flatMap((type) => [
            ...world.proxy.held[type].values(),
          ])) {
            const { revision } = resource.version;
            if (revision === 0) continue;
            assert(
              revision >= (newest.get(resourceKey(resource)) ?? 0),
              `${resourceKey(resource)} went back`,
            );
            newest.set(resourceKey(resource), revision);
          }
        });
      }),
      RUNS,
    );
  });

  test("that refuses responses at random is not sent them in a loop, and takes the fix", () => {
    fc.assert(
      fc.property(steps(fc.oneof({ weight: 8, arbitrary: step }, refusal)), (events) => {
        const world = new World(variant);
        world.run(events);
        world.era++;
        world.commit();
        world.run([]);
        world.expectProxyToHoldTheHead();
        expect(world.session.rejections).toEqual([]);
      }),
      RUNS,
    );
  });
});
