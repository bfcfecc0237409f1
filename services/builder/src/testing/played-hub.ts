import { MemoryBus } from "@chancery/bus";
import { checkHubFile } from "@chancery/model";
import { createMemoryStore, Rulings } from "@chancery/store";
import { silentTelemetry } from "@chancery/telemetry";
import { expect, onTestFinished } from "vitest";
import { eventually } from "../../../../test/kit/eventually.ts";
import { Builder } from "../builder.ts";
import { gateway, gatewayClass, httpsListener, secret, write } from "./writes.ts";

export const chain = (text) => write(secret("a", text));

/** A cluster's objects: Gateway `web`, whose certificate is this text. */
export const site = (text) => [
  chain(text),
  write(gatewayClass()),
  write(gateway("web", { listeners: [httpsListener({ secret: "a" })] })),
];

export const hubFileOf = (document) => ({ current: checkHubFile(document).value, fault: undefined });

/** A bus and a store in memory, and builders on them that stop with the test. Replace either to wipe it. */
export function playHub() {
  const hub = {
    bus: new MemoryBus(),
    store: createMemoryStore(),

    start(id, options = {}) {
      const { bus, store } = hub;
      const builder = new Builder({
        id,
        bindAddress: "::",
        bus,
        store,
        telemetry: silentTelemetry(),
        ...options,
      });
      onTestFinished(() => builder.stop());
      return builder;
    },

    rulings: async () => new Rulings((await hub.store.decisions.read()).decisions),

    /** As the console would. */
    async decide(values) {
      const rulings = await hub.rulings();
      await hub.store.decisions.record(
        Object.entries(values).map(([subject, value]) => rulings.overrule(subject, value, Date.now())),
      );
    },

    async certificatesOf(fleet) {
      const { changes } = await hub.store.snapshots.read(fleet, 0);
      return [...changes.values()]
        .flatMap(({ resource }) => resource.sealedKey?.jwe.replace("sealed key of ", "") ?? [])
        .sort();
    },

    expectServed: (fleet, ...texts) =>
      eventually(async () => expect(await hub.certificatesOf(fleet)).toEqual(texts)),

    reportOf: async (id) =>
      (await hub.store.reports.builders.read()).find(({ notice }) => notice.id === id).notice,

    expectReported: (id, cluster, fields) =>
      eventually(async () =>
        expect((await hub.reportOf(id)).clusters.find(({ name }) => name === cluster)).toMatchObject(fields),
      ),
  };
  return hub;
}
