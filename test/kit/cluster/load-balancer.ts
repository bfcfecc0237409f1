import { execFileSync } from "node:child_process";
import type { Json } from "../json.ts";
import { freePort } from "../network/ports.ts";
import type { Api } from "./api.ts";
import { type Endpoint, type Forwarder, forwardTcp, forwardUdp } from "./forwarders.ts";
import type { HostsFile } from "./hosts-file.ts";

const POOL = "10.215.";
const FORWARDERS: Record<string, Forwarder> = { TCP: forwardTcp, UDP: forwardUdp };

/** An address that a Service may ask for, and that nothing else is given. */
export async function spareAddress(): Promise<string> {
  // Ports are already unique among parallel workers.
  const id = await freePort();
  return `${POOL}${id >> 8}.${id & 0xff}`;
}

/** An address outside the pool: a Service that asks for it gets none. */
export const UNUSABLE_ADDRESS = "10.216.0.1";

/**
 * Gives each LoadBalancer Service an address, and forwards its ports to its ready endpoints. With `hosts` it does so
 * for every Service, and names each there. A ClusterIP itself leads nowhere: parallel clusters could share one.
 */
export function startLoadBalancer(api: Api, hosts?: HostsFile): { stop(): Promise<void> } {
  execFileSync("ip", ["route", "replace", "local", `${POOL}0.0/16`, "dev", "lo"]);
  const services = api.mirror("/api/v1/services");
  const slices = api.mirror("/apis/discovery.k8s.io/v1/endpointslices");
  const allocated = new Map<string, string>();
  const open = new Map<string, () => void>();
  let turn = 0;

  async function addressFor({ metadata, spec }: Json): Promise<string | undefined> {
    if (spec.loadBalancerIP) return spec.loadBalancerIP.startsWith(POOL) ? spec.loadBalancerIP : undefined;
    if (!allocated.has(metadata.uid)) allocated.set(metadata.uid, await spareAddress());
    return allocated.get(metadata.uid);
  }

  function choose({ namespace, name }: Json, portName = ""): Endpoint | undefined {
    const endpoints = slices
      .all()
      .filter(
        ({ metadata }) =>
          metadata.namespace === namespace && metadata.labels?.["kubernetes.io/service-name"] === name,
      )
      .flatMap((slice) => readyEndpoints(slice, portName));
    return endpoints[turn++ % endpoints.length];
  }

  async function reconcile() {
    const wanted = new Map<string, () => () => void>();
    const changed: [service: Json, address: string | undefined][] = [];
    for (const service of api.signal.aborted ? [] : services.all()) {
      const isBalanced = service.spec.type === "LoadBalancer";
      if (!isBalanced && !(hosts && service.spec.selector)) continue;
      const address = await addressFor(service);
      if (isBalanced && address !== service.status.loadBalancer.ingress?.[0]?.ip)
        changed.push([service, address]);
      if (!address) continue;
      hosts?.set(`${service.metadata.name}.${service.metadata.namespace}.svc.cluster.local`, address);
      for (const { name, protocol, port } of service.spec.ports) {
        const key = `${service.metadata.uid} ${name} ${protocol} ${address}:${port}`;
        const fail = (error: Error) => api.log(`load balancer, ${key}: ${error}`);
        const forward = FORWARDERS[protocol];
        if (forward)
          wanted.set(key, () => forward({ address, port }, () => choose(service.metadata, name), fail));
      }
    }
    for (const [key, close] of open) if (!wanted.has(key) && open.delete(key)) close();
    for (const [key, start] of wanted) if (!open.has(key)) open.set(key, start());
    for (const [service, ip] of changed) {
      await api.setStatus("services", service, { loadBalancer: { ingress: ip ? [{ ip }] : null } });
    }
  }

  let work = Promise.resolve();
  const schedule = () => {
    work = work.then(reconcile);
    return work;
  };
  services.onChange(schedule);
  return { stop: schedule };
}

function readyEndpoints({ ports, endpoints }: Json, portName: string): Endpoint[] {
  const port = ports?.find(({ name = "" }) => name === portName)?.port;
  if (!port) return [];
  return (endpoints ?? [])
    .filter(({ conditions }: Json) => conditions.ready !== false)
    .map(({ addresses }: Json) => ({ address: addresses[0], port }));
}
