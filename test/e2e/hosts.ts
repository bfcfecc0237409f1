import { expect } from "vitest";
import { eventually, handshake, manifests, pki, request } from "../kit/index.ts";

export const HTTPS_PORT = 8443;

export const nameOf = (host) => `${host}.example.test`;

export const targetOf = (envoy, host) => ({
  address: envoy.address,
  port: HTTPS_PORT,
  servername: nameOf(host),
});

export const listenerOf = (host, secret = host) =>
  manifests.httpsListener({ name: host, port: HTTPS_PORT, hostname: nameOf(host), secret });

export const routeOf = (host, backend, options = {}) =>
  manifests.httpRoute(host, { gateway: "web", hostnames: [nameOf(host)], backend, ...options });

export const serviceOf = (backend) => [
  manifests.service(backend.name),
  manifests.endpointSlice(backend.name, backend),
];

/** A new certificate for a host, and the Secret that holds it. */
export async function issueFor(host, secret = host) {
  const leaf = await pki.issue({ names: [nameOf(host)] });
  return { ...leaf, secret: manifests.tlsSecret(secret, leaf) };
}

/** The Gateway `default/web`, with an HTTPS listener, a Secret and a route to `backend` for each host. */
export async function gatewayOf(hosts, backend) {
  const leaves = Object.fromEntries(
    await Promise.all(hosts.map(async (host) => [host, await issueFor(host)])),
  );
  const objects = [
    manifests.gatewayClass(),
    ...serviceOf(backend),
    ...hosts.map((host) => leaves[host].secret),
    manifests.gateway("web", { listeners: hosts.map((host) => listenerOf(host)) }),
    ...hosts.map((host) => routeOf(host, backend.name)),
  ];
  return { leaves, objects };
}

/** Waits until a full handshake with each Envoy shows this certificate. */
export async function expectServed(envoys, host, { serial }) {
  for (const envoy of envoys) {
    await eventually(async () => {
      expect(await handshake(targetOf(envoy, host))).toMatchObject({ serial, trusted: true });
    });
  }
}

/** Waits until each Envoy sends the host's requests to this backend. */
export async function expectRouted(envoys, host, backend, path = "/") {
  for (const envoy of envoys) {
    await eventually(async () => {
      expect(await request({ ...targetOf(envoy, host), path })).toMatchObject({
        status: 200,
        backend: backend.name,
      });
    });
  }
}

/** Stops each load, which must have had answers, and none but 200. */
export async function expectFlawless(loads) {
  for (const load of loads) {
    const { total, statuses, errors } = await load.stop();
    expect(errors).toEqual([]);
    expect(statuses).toEqual({ 200: total });
  }
}
