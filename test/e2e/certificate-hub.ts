import { expect } from "vitest";
import { folderSource } from "../faults/rig.ts";
import { eventually, handshake, manifests, pki } from "../kit/index.ts";
import { deploy } from "./deployment.ts";
import { expectRouted, nameOf, targetOf } from "./hosts.ts";

/** On a whole second, as certificates have their dates. */
export const inSeconds = (seconds) => new Date((Math.ceil(Date.now() / 1000) + seconds) * 1000);

export const leafFor = (host, options = {}, issuer = pki) =>
  issuer.issue({ names: [nameOf(host)], ...options });

/** A deployment from a directory, with one Envoy, for suites about what becomes of a Secret. */
export async function deployHosts(pipeline, hosts) {
  const hub = await deploy(pipeline, folderSource, hosts);
  const envoy = await hub.startProxy();
  for (const host of hosts) await expectRouted([envoy], host, hub.blue);
  const stateOf = (key) => hub.store.reports.objects("eu", "all").get(key);

  return {
    ...hub,
    envoy,
    put: (name, entries) => hub.source.apply(manifests.tlsSecret(name, entries)),
    serialOf: async (host, tls) => (await handshake({ ...targetOf(envoy, host), tls })).serial,
    stateOf,
    /** Waits until the hub says this of an object, as a problem or as advice. */
    expectTold: (key, text) =>
      eventually(async () => expect(JSON.stringify(await stateOf(key))).toContain(text)),
  };
}
