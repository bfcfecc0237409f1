import { Digest } from "@chancery/model";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Mirror } from "./mirror.ts";

/** A watcher's messages. An object's hash is the time of its last change, so that older content shows. */
class Publisher {
  readonly #hashes = new Map<string, string>();
  position;

  constructor(epoch: number) {
    this.position = { epoch, sequence: 0 };
  }

  publish(...changes: [key: string, hash: string][]) {
    return changes.map(([key, hash], index) => {
      this.#hashes.set(key, hash);
      this.position = { ...this.position, sequence: this.position.sequence + 1 };
      return { type: "update", key, hash, position: this.position, continued: index < changes.length - 1 };
    });
  }

  heartbeat() {
    const digest = new Digest();
    for (const [key, hash] of this.#hashes) digest.replace(key, undefined, hash || undefined);
    return { type: "heartbeat", position: this.position, digest: digest.toString(), unreadableKinds: [] };
  }
}

const deliver = (mirror, message, caughtUp) =>
  message.type === "update" ? mirror.update(message, caughtUp) : mirror.vouch(message, caughtUp);

function keysAfter(mirror, messages, caughtUp = true) {
  for (const message of messages) deliver(mirror, message, caughtUp);
  const taken = mirror.take();
  return taken && [...taken.updates.keys()];
}

test("a listing counts only once a heartbeat vouches for it, and an empty one counts too", () => {
  const [mirror, watcher] = [new Mirror(), new Publisher(1)];
  expect(keysAfter(mirror, watcher.publish(["a", "1"]))).toBeUndefined();
  expect(keysAfter(mirror, [watcher.heartbeat()])).toEqual(["a"]);
  expect(keysAfter(new Mirror(), [new Publisher(1).heartbeat()])).toEqual([]);
});

test("changes that were observed together are given together", () => {
  const [mirror, watcher] = [new Mirror(), new Publisher(1)];
  keysAfter(mirror, [watcher.heartbeat()]);
  const [first, last] = watcher.publish(["a", "1"], ["b", "1"]);
  expect(keysAfter(mirror, [first])).toBeUndefined();
  expect(keysAfter(mirror, [last])).toEqual(["a", "b"]);
});

test("a lagging reader gives no referrer while what it refers to is further on in the stream", () => {
  const [mirror, watcher] = [new Mirror(), new Publisher(1)];
  keysAfter(mirror, [watcher.heartbeat()]);
  const [_overwritten, gateway] = watcher.publish(["secret", "1"], ["gateway", "1"]);
  expect(keysAfter(mirror, [gateway, watcher.heartbeat()], false)).toBeUndefined();
  expect(keysAfter(mirror, watcher.publish(["secret", "2"]))).toEqual(["gateway", "secret"]);
});

test("a new listing is given with its deletions, under its own position", () => {
  const [mirror, old, next] = [new Mirror(), new Publisher(1), new Publisher(2)];
  keysAfter(mirror, [...old.publish(["a", "1"]), old.heartbeat()]);
  expect(keysAfter(mirror, next.publish(["b", "1"]))).toBeUndefined();
  expect(keysAfter(mirror, [next.heartbeat()])).toEqual(["b", "a"]);
});

test("a listing deletes nothing of a file that cannot be read, nor any Secret, until it can be read", () => {
  const [mirror, before, after] = [new Mirror(), new Publisher(1), new Publisher(2)];
  const files = { kept: "broken.yaml", removed: "broken.yaml", "Secret/a": "keys.yaml", gone: "fine.yaml" };
  const listing = before.publish(...Object.keys(files).map((key) => [key, "1"]));
  keysAfter(mirror, [...listing.map((one) => ({ ...one, file: files[one.key] })), before.heartbeat()]);
  const vouch = (...unreadableFiles) => ({ ...after.heartbeat(), unreadableFiles });

  expect(keysAfter(mirror, [vouch("broken.yaml"), vouch("broken.yaml")])).toEqual(["gone"]);
  expect(keysAfter(mirror, [...after.publish(["kept", "1"]), vouch()])).toEqual(["removed", "Secret/a"]);
});

test("a full list of unreadable files may be cut short, so it deletes nothing of any file", () => {
  const [mirror, before, after] = [new Mirror(), new Publisher(1), new Publisher(2)];
  const listing = before.publish(["a", "1"]).map((one) => ({ ...one, file: "unnamed.yaml" }));
  keysAfter(mirror, [...listing, before.heartbeat()]);
  const vouch = (length) => ({
    ...after.heartbeat(),
    unreadableFiles: Array.from({ length }, (_, index) => `${index}.yaml`),
  });

  expect(keysAfter(mirror, [vouch(20)])).toEqual([]);
  expect(keysAfter(mirror, [vouch(19)])).toEqual(["a"]);
});

test("a listing deletes nothing of a kind that cannot be read, nor any CA bundle, until it can be read", () => {
  const [mirror, before, after] = [new Mirror(), new Publisher(1), new Publisher(2)];
  const keys = ["BackendTLSPolicy/a", "ConfigMap/a", "Secret/a"];
  keysAfter(mirror, [...before.publish(...keys.map((key) => [key, "1"])), before.heartbeat()]);
  const vouch = (...unreadableKinds) => ({ ...after.heartbeat(), unreadableKinds });

  expect(keysAfter(mirror, [vouch("BackendTLSPolicy")])).toEqual(["Secret/a"]);
  expect(keysAfter(mirror, [vouch()])).toEqual(["BackendTLSPolicy/a", "ConfigMap/a"]);
});

test("nothing is given from below what was already built, and a listing above that is asked for", () => {
  const [mirror, watcher] = [new Mirror(), new Publisher(1)];
  const built = { epoch: 7, sequence: 3 };
  mirror.require(built);
  expect(keysAfter(mirror, [...watcher.publish(["a", "1"]), watcher.heartbeat()])).toBeUndefined();
  expect(mirror.vouch(watcher.heartbeat(), true)).toEqual(built);

  const next = new Publisher(8);
  expect(keysAfter(mirror, [...next.publish(["a", "2"]), next.heartbeat()])).toEqual(["a"]);
});

const step = fc.record({
  action: fc.constantFrom(
    "write",
    "write",
    "delete",
    "beat",
    "beat",
    "rival",
    "read",
    "read",
    "lose",
    "rewind",
  ),
  key: fc.constantFrom("a", "b", "c", "d"),
  pick: fc.nat(30),
  overwrites: fc.boolean(),
});

test("whatever befalls the messages, it gives no partial listing, false deletion or older content, and converges", () => {
  const property = fc.property(fc.array(step, { maxLength: 80, size: "max" }), (steps) => {
    const mirror = new Mirror();
    const source = new Map([
      ["constant", "1"],
      ["a", "1"],
    ]);
    const states = [new Map(source)];
    const deletedAt = new Map();
    const built = new Map();
    /** By key, the time of the latest state that was given. */
    const reached = new Map();
    const [watchers, history] = [[], []];
    let unread = [];
    let [clock, epochs, isKnown] = [1, 0, false];

    function send(messages, overwrites = false) {
      history.push(...messages);
      if (overwrites) unread = unread.filter((old) => !messages.some(({ key }) => key === old.key));
      unread.push(...messages);
    }
    function list() {
      watchers.splice(0, watchers.length - 1);
      watchers.push(new Publisher(++epochs));
      send(watchers.at(-1).publish(...source));
    }
    function read(count) {
      for (const message of unread.splice(0, count)) {
        if (deliver(mirror, message, unread.length === 0)) list();
        const taken = mirror.take();
        for (const [key, update] of taken?.updates ?? []) {
          const since = reached.get(key) ?? 0;
          const time = update?.hash ? Number(update.hash) : deletedAt.get(key)?.find((at) => at >= since);
          expect(time, `${key} went back, or was never deleted`).toBeGreaterThanOrEqual(since);
          reached.set(key, time);
          if (update?.hash) built.set(key, update.hash);
          else built.delete(key);
        }
        if (taken && !isKnown) expect(states).toContainEqual(built);
        isKnown ||= taken !== undefined;
      }
    }
    function change(key, hash, overwrites) {
      if (hash) source.set(key, hash);
      else if (source.delete(key)) deletedAt.set(key, [...(deletedAt.get(key) ?? []), clock]);
      else return;
      states.push(new Map(source));
      for (const watcher of watchers) send(watcher.publish([key, hash]), overwrites);
    }

    list();
    for (const { action, key, pick, overwrites } of steps) {
      clock++;
      if (action === "write") change(key, String(clock), overwrites);
      if (action === "delete") change(key, "", overwrites);
      if (action === "beat") send([watchers[pick % watchers.length].heartbeat()], overwrites);
      if (action === "rival") list();
      if (action === "read") read(pick);
      if (action === "lose") unread.splice(pick % unread.length, 1);
      if (action === "rewind") unread = history.slice(pick, pick + 10);
    }
    for (let beat = 0; beat < 4; beat++) {
      send([watchers.at(-1).heartbeat()]);
      read(unread.length);
    }
    expect(built).toEqual(source);
  });
  fc.assert(property, { seed: 20_261_225, numRuns: 500 });
});
