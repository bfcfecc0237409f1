import { Confidential } from "@chancery/model";
import { expect } from "vitest";
import { Rfc2136 } from "../../services/operator/src/dns/rfc2136.ts";
import { CUTOVER_RULES, grantOperatorRights } from "../../services/operator/src/testing/rights.ts";
import { FLEET } from "../e2e/deployment.ts";
import {
  eventually,
  manifests,
  pki,
  runChancery,
  startBackend,
  startChancery,
  startKubernetes,
} from "../kit/index.ts";
import { startBind } from "../kit/servers/bind.ts";
import { startCloudflare } from "../kit/servers/cloudflare.ts";
import { startIngressController } from "./ingress-controller.ts";
import { hostOf, inDefault, ingressClass, ZONE } from "./objects.ts";

export const HOUR = 3_600_000;
/** Short, so that a test can outlast it. */
export const TTL = 2;

const LEASE = inDefault("coordination.k8s.io/v1", "Lease", "chancery-operator-eu");
const MERGE_PATCH = { "content-type": "application/merge-patch+json" };
const PATIENCE = { timeout: 60_000, interval: 100 };

/** A BIND, and a person's hands on its zone. */
async function startZone(lines) {
  const bind = await startBind({ zones: { [ZONE]: lines } });
  const key = { ...bind.key, secret: new Confidential(Buffer.from(bind.key.secret, "base64")) };
  const book = new Rfc2136({ server: bind.server, key, signal: new AbortController().signal });
  const read = (name) => book.read({ zone: ZONE, name: hostOf(name) });
  return {
    ...bind,
    read,
    addText: (name, text) => book.add({ zone: ZONE, name: hostOf(name), type: "TXT" }, text, TTL),
    point: async (name, { address }, ttl = TTL) =>
      book.replace({ zone: ZONE, name: hostOf(name) }, await read(name), [
        { type: "A", value: address, ttl },
      ]),
  };
}

/** One cluster with nginx and Envoy in front of one backend, a hub, and the zone. `secured` have a Secret each. */
export async function startRig(pipeline, secured) {
  const { own } = pipeline;
  const [kubernetes, xds, hubConsole, backend, zone, resolver, cloudflare] = await Promise.all([
    startKubernetes().then(own),
    pipeline.startEdge(),
    pipeline.startConsole(),
    startBackend("app").then(own),
    startZone([]).then(own),
    // An outside resolver, whose cache a test plays by changing it late.
    startZone([]).then(own),
    startCloudflare(ZONE).then(own),
    pipeline.startBuilder(),
  ]);
  const leaves = {};
  for (const name of secured) leaves[`${name}-tls`] = await pki.issue({ names: [hostOf(name)] });
  await kubernetes.installCrds([
    manifests.schemalessCrd("cert-manager.io/v1", "Certificate"),
    manifests.schemalessCrd("cert-manager.io/v1", "Issuer"),
    manifests.schemalessCrd("acme.cert-manager.io/v1", "Challenge"),
  ]);
  await grantOperatorRights(kubernetes, { more: CUTOVER_RULES });
  await kubernetes.apply(
    ingressClass("nginx", "k8s.io/ingress-nginx"),
    manifests.gatewayClass(),
    manifests.gateway("web", { listeners: [manifests.httpListener()] }),
    manifests.service("app"),
    manifests.endpointSlice("app", backend),
    inDefault("v1", "Secret", "dns", { stringData: { tsig: zone.key.secret, token: cloudflare.token } }),
    ...Object.entries(leaves).map(([name, leaf]) => manifests.tlsSecret(name, leaf)),
  );

  let operator;
  /** Kills any that runs, and starts one whose clock is ahead by so much. */
  async function replaceOperator(shiftMs = 0) {
    if (operator) {
      await operator.kill();
      // Spares the wait for it to expire.
      await kubernetes.delete(LEASE);
    }
    const flags = ["--cluster", "eu", "--nats", pipeline.nats.url, "--cloudflare-api", cloudflare.api];
    const env = {
      NODE_OPTIONS: `--import ${new URL("../e2e/shifted-clock.js", import.meta.url)}`,
      CLOCK_SHIFT_MS: String(shiftMs),
    };
    operator = own(
      startChancery(["operator", ...flags, "--kubeconfig", kubernetes.restricted.kubeconfig], { env }),
    );
    await eventually(() => kubernetes.get(LEASE), PATIENCE);
  }

  async function patch(collection, name, fields) {
    const [group, plural] = [collection.slice(0, collection.lastIndexOf("/")), collection.split("/").at(-1)];
    const path = `/apis/${group}/namespaces/default/${plural}/${name}`;
    expect(await kubernetes.request("PATCH", path, fields, MERGE_PATCH)).toMatchObject({ status: 200 });
  }
  const patchStatus = (collection, name, status) => patch(collection, `${name}/status`, { status });

  const { kubeconfig } = kubernetes;
  const [nginx, envoy] = await Promise.all([
    startIngressController({ kubeconfig, backend, leaves }).then(own),
    pipeline.startProxy({ fleet: FLEET, xds }),
    pipeline.startWatcher("eu", ["--kubeconfig", kubeconfig]),
    replaceOperator(),
  ]);
  await envoy.ready();
  await patchStatus("gateway.networking.k8s.io/v1/gateways", "web", {
    addresses: [{ value: envoy.address }],
  });

  return {
    ...{
      kubernetes,
      hubConsole,
      backend,
      zone,
      resolver,
      cloudflare,
      nginx,
      envoy,
      leaves,
      replaceOperator,
      patch,
      patchStatus,
    },
    chancery: (...args) => runChancery(["cutover", ...args, "--kubeconfig", kubeconfig]),
    byUpdate: () => [
      "--name-servers",
      zone.server,
      "--rfc2136-server",
      zone.server,
      "--tsig-key",
      zone.key.name,
      "--tsig-secret",
      "dns/tsig",
    ],
    /** Waits for the Cutover's status to match, and gives it. */
    until: (name, expected) =>
      eventually(async () => {
        const { status } = await kubernetes.get(manifests.cutover(name));
        expect(status, JSON.stringify(status)).toMatchObject(expected);
        return status;
      }, PATIENCE),
  };
}
