// A fleet of HTTPS hosts, each with a ListenerSet, a Secret and a route, and ways to ask what it holds back.
import { expect } from "vitest";
import { issueFor, listenerOf, nameOf, serviceOf, targetOf } from "../e2e/hosts.ts";
import { classOf, fleet } from "../kit/fleet-manifests.ts";
import { eventually, manifests as m, request, runChancery } from "../kit/index.ts";

export const FLEET = "eu.default.web";

export const fleetWith = (spec = {}) =>
  fleet("web", "None", { envoyPatches: [{ namespace: "default" }], ...spec });

export const listenersOf = (host, secret = host) =>
  m.listenerSet(host, { gateway: "web", listeners: [listenerOf(host, secret)] });

export const routeTo = (host, backend) =>
  m.httpRoute(host, { listenerSet: host, hostnames: [nameOf(host)], backend });

/** Gives each host's certificate. All are routed to the first backend. */
export async function fill(source, hosts, backends, spec = {}) {
  const leaves = Object.fromEntries(
    await Promise.all(hosts.map(async (host) => [host, await issueFor(host)])),
  );
  await source.apply(
    ...[fleetWith(spec), classOf("web"), m.gateway("web", { listeners: [m.httpListener({ port: 8080 })] })],
    ...backends.flatMap(serviceOf),
    ...hosts.flatMap((host) => [leaves[host].secret, listenersOf(host), routeTo(host, backends[0].name)]),
  );
  return leaves;
}

/** For each Envoy, the backend that answers, or else the status, or "down". */
export const answersOf = (envoys, host) =>
  Promise.all(
    envoys.map((envoy) =>
      request(targetOf(envoy, host)).then(
        ({ backend, status }) => backend ?? status,
        () => "down",
      ),
    ),
  );

export const expectAnswers = (envoys, host, answer) =>
  eventually(async () => expect(await answersOf(envoys, host)).toEqual(envoys.map(() => answer)));

export function consoleAt(url) {
  const ask = async (what) => (await fetch(`${url()}/api/v1/${what}`)).json();
  const held = async () =>
    Object.fromEntries(
      (await ask(`fleets/${FLEET}/holds`)).items.map(({ object, reason }) => [
        `${object.kind}/${object.name}`,
        reason,
      ]),
    );
  const chancery = (...args) => runChancery([...args, "--console", url()]);
  return {
    ask,
    chancery,
    expectHeld: (expected) => eventually(async () => expect(await held()).toEqual(expected)),
    async order(...args) {
      const { status, stdout, stderr } = await chancery(...args, "--fleet", FLEET, "--by", "on-call");
      expect(status, stderr).toBe(0);
      return stdout;
    },
  };
}
