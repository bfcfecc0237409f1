// What nginx passes on unread: tcp-services, udp-services and ssl-passthrough.
import type { Controller } from "../input/controller.ts";
import type { Inventory } from "../input/inventory.ts";
import { pathOf } from "../input/parse.ts";
import type { Notes, Report } from "../report.ts";
import { resolveBackend } from "../servers/backends.ts";
import type { PassthroughServer } from "../servers/server.ts";
import { type Foundation, type Parent, parentRef } from "./foundation.ts";
import type { Manifests } from "./manifests.ts";
import { routeName } from "./routes.ts";

const ENTRY = /^([a-z0-9-]{1,63})\/([a-z0-9-]{1,63}):([\w-]+)(?::(PROXY)?(?::(PROXY)?)?)?$/i;

interface Surroundings {
  readonly foundation: Foundation;
  readonly inventory: Inventory;
  readonly out: Manifests;
}

function writeStream(
  protocol: "TCP" | "UDP",
  key: string,
  entry: string,
  notes: Notes,
  { foundation, inventory, out }: Surroundings,
) {
  const port = /^\d{1,5}$/.test(key) ? Number(key) : 0;
  const [, namespace, service, wanted = "", receivesProxy, sendsProxy] = ENTRY.exec(entry.trim()) ?? [];
  const leaveOut = (why: string) => notes.blocking(key, `Left out: ${why}`);
  if (!namespace || port < 1 || port > 65_535) return leaveOut("write PORT: NAMESPACE/SERVICE:PORT");
  if (protocol === "TCP" && (port === 80 || port === 443))
    return leaveOut("the port serves HTTP; choose another");
  if (sendsProxy && protocol === "TCP")
    return leaveOut("the PROXY protocol cannot be sent to a backend; have it take plain connections");

  // Whatever is found of the backend is said of this entry.
  const aboutEntry: Notes = {
    converted: (_, message) => notes.converted(key, message),
    approximated: (_, message) => notes.approximated(key, message),
    blocking: (_, message) => notes.blocking(key, message),
  };
  const backend = resolveBackend(
    namespace,
    { service, port: Number(wanted) || wanted },
    inventory,
    aboutEntry,
    protocol,
  );
  if ("unusable" in backend) return;

  const sectionName = `${protocol.toLowerCase()}-${port}`;
  const name = `${service}-${sectionName}`;
  const listeners = [{ name: sectionName, port, protocol }];
  const gateway = out.add({
    kind: "Gateway",
    namespace,
    name,
    spec: { gatewayClassName: foundation.gatewayClass, listeners },
  });
  if (receivesProxy && protocol === "TCP") out.addPolicy([gateway], { proxyProtocol: {} }, undefined);

  const route = { kind: `${protocol}Route`, namespace } as const;
  const rules = [{ backendRefs: [{ ...out.refer(route, "Service", backend), port: backend.port }] }];
  out.add({
    ...route,
    name,
    spec: { parentRefs: [parentRef({ ...gateway, sectionName }, namespace)], rules },
  });
  notes.converted(key, `${route.kind} ${pathOf(gateway)}`);
}

export function writeStreams({ streams }: Controller, report: Report, surroundings: Surroundings): void {
  for (const protocol of ["TCP", "UDP"] as const) {
    const configMap = streams[protocol];
    if (!configMap) continue;
    const notes = report.about(`ConfigMap ${pathOf(configMap)}`);
    for (const [key, entry] of Object.entries(configMap.data))
      writeStream(protocol, key, entry, notes, surroundings);
  }
}

export function writePassthrough(
  { hostname, ingress, backend }: PassthroughServer,
  parent: Parent,
  out: Manifests,
): void {
  if ("unusable" in backend || ingress.options.closedBy.length > 0) return;
  const route = { kind: "TLSRoute", namespace: ingress.namespace } as const;
  const spec = {
    parentRefs: [parentRef(parent, route.namespace)],
    hostnames: [hostname],
    rules: [{ backendRefs: [{ ...out.refer(route, "Service", backend), port: backend.port }] }],
  };
  out.add({ ...route, name: routeName(ingress, hostname), ingress, spec });
}
