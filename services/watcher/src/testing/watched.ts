import { MemoryBus } from "@chancery/bus";
import { admit } from "@chancery/model";
import { generateSealKeys, Sealer } from "@chancery/seal";
import { silentTelemetry } from "@chancery/telemetry";
import { expect, onTestFinished } from "vitest";
import { eventually, manifests, pki } from "../../../../test/kit/index.ts";
import { Watcher } from "../watcher.ts";

export const newSealer = async () => Sealer.fromPem((await generateSealKeys()).publicKey);

const sealer = await newSealer();

/** An election whose outcome the test decides. */
export function playedLeadership() {
  let onChange = () => {};
  const leadership = {
    observe() {},
    term: undefined,
    start(given) {
      onChange = given;
    },
    unreadyBecause() {},
    async stop() {},
    win() {
      leadership.term = new AbortController().signal;
      onChange();
    },
    /** With no word to the watcher, as after a pause. */
    lapse() {
      leadership.term = undefined;
    },
  };
  return leadership;
}

export const recordOf = (manifest, file = "all.yaml") => ({ ...admit(manifest, "refuse").record, file });

export const secretOf = async (name) =>
  manifests.tlsSecret(name, await pki.issue({ names: ["a.example.test"] }));

export const gatewayOf = (secret, spec = {}) =>
  manifests.gateway("web", { listeners: [manifests.httpsListener({ secret })], ...spec });

/** A cluster's stream in memory, and watchers of a source that the test plays. */
export function watched(bus = new MemoryBus(), uid = undefined) {
  const stream = bus.cluster("eu", uid);
  const sent = [];
  bus.follow((_, { type, key, hash }) => type === "update" && sent.push(`${hash ? "+" : "-"}${key}`));

  function start(upserts, unreadableFiles = [], options = {}) {
    let listener;
    const source = { start: (given) => (listener = given), lastContact: Date.now, async stop() {} };
    const watcher = new Watcher({
      cluster: "eu",
      source,
      sealer,
      bus,
      telemetry: silentTelemetry(),
      ...options,
    });
    onTestFinished(() => watcher.stop());
    const tell = (changes) => listener({ upserts: [], deletions: [], unreadableFiles: [], ...changes });
    tell({ upserts, unreadableFiles });
    const ready = () => eventually(() => expect(watcher.unreadyBecause()).toBeUndefined());
    return Object.assign(watcher, { tell, ready });
  }

  return {
    sent,
    start,
    async run(...args) {
      const watcher = start(...args);
      await watcher.ready();
      return watcher;
    },
    /** By key, the records that a builder would take as live. */
    async live() {
      const { position } = await stream.lastHeartbeat();
      const updates = (await stream.storedUpdates()).filter(
        (update) => update.hash && update.position.epoch === position.epoch,
      );
      return Object.fromEntries(updates.map(({ key, record }) => [key, JSON.parse(record)]));
    },
  };
}
