import { manifests, pki } from "../../kit/index.ts";
import { listenerOf, routeOf } from "../hosts.ts";
import { GATEWAY } from "../stage.ts";
import type { Scenario } from "./scenario.ts";

/** A ListenerSet brings an HTTPS host whose other objects are already there, seen in its first response. */
export const newHost: Scenario = {
  name: "new-host",
  addsHost: true,
  isSlow: true,
  async prepare({ stage, host, visitor }) {
    await stage.kubernetes.apply(
      manifests.tlsSecret(host.name, await pki.issue({ names: [host.hostname] })),
      manifests.service(host.name, { clusterIP: "None" }),
      manifests.endpointSlice(host.name, stage.backends[0]),
      routeOf(host),
    );
    return {
      write: manifests.listenerSet(host.listenerSet, { gateway: GATEWAY, listeners: [listenerOf(host)] }),
      isSeen: async () => (await visitor.get().catch(() => undefined))?.status === 200,
    };
  },
};
