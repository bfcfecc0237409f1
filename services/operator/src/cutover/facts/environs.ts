import { type Cutover, GATEWAY_GROUP } from "@chancery/model";
import { dataOf } from "../../certificates/own-objects.ts";
import {
  CLUSTER_ISSUER,
  CONFIG_MAP,
  CRD,
  CUTOVER,
  GATEWAY,
  GATEWAY_CLASS,
  INGRESS,
  INGRESS_CLASS,
  ISSUER,
  POD,
  TRAFFIC_POLICY,
} from "../../object-types.ts";
import { isAtRest } from "../decide.ts";
import { readCutover } from "../stored.ts";
import type { Controller, Environs } from "./facts.ts";
import type { Reader } from "./reader.ts";
import {
  type GatewayClass,
  type Ingress,
  type Issuer,
  type Parent,
  type Pod,
  type TrafficPolicy,
  titleOf,
} from "./shapes.ts";

const [APP, COMPONENT] = ["app.kubernetes.io/name", "app.kubernetes.io/component"];
const NGINX = { [APP]: "ingress-nginx", [COMPONENT]: "controller" };
const CERT_MANAGER = { [APP]: "cert-manager", [COMPONENT]: "controller" };
const EXTERNAL_DNS = { [APP]: "external-dns" };

/** cert-manager makes these for a challenge, and removes them. */
const isSolver = ({ metadata }: Ingress) =>
  metadata.labels?.["acme.cert-manager.io/http01-solver"] === "true";

export async function readEnvirons(reader: Reader, cutover: Cutover): Promise<Environs> {
  const { namespace } = cutover.metadata;
  const { ingresses, controllerConfigMap } = cutover.spec;
  const isOurs = ({ metadata }: Ingress) =>
    metadata.namespace === namespace && ingresses.includes(metadata.name);
  const crds = ["httproutes", "listenersets"].map((plural) => ({
    namespace: "",
    name: `${plural}.${GATEWAY_GROUP}`,
  }));
  const since = (await reader.get(CRD, ...crds)).map(({ metadata }) => [
    metadata.name.split(".")[0],
    metadata.creationTimestamp,
  ]);
  return {
    otherIngresses: (await reader.list<Ingress>(INGRESS)).filter((one) => !isOurs(one) && !isSolver(one)),
    elders: await readElders(reader, cutover),
    ingressClasses: await reader.list(INGRESS_CLASS),
    gatewayClasses: await reader.list<GatewayClass>(GATEWAY_CLASS),
    gateways: await reader.list<Parent>(GATEWAY),
    policies: await reader.list<TrafficPolicy>(TRAFFIC_POLICY),
    controllerConfigs: controllerConfigMap
      ? await reader.get(CONFIG_MAP, controllerConfigMap)
      : await reader.list(CONFIG_MAP, { labels: NGINX }),
    issuers: [
      ...(await reader.list<Issuer>(ISSUER, { namespace })),
      ...(await reader.list<Issuer>(CLUSTER_ISSUER)),
    ],
    certManagers: await readControllers(reader, CERT_MANAGER),
    externalDns: await readControllers(reader, EXTERNAL_DNS),
    crdsSince: Object.fromEntries(since),
  };
}

async function readElders(reader: Reader, cutover: Cutover): Promise<Cutover[]> {
  // One that is only being planned is the youngest.
  const rankOf = ({ metadata: { creationTimestamp = "9999", name } }: Cutover) =>
    `${creationTimestamp} ${name}`;
  const all = await reader.list(CUTOVER, { namespace: cutover.metadata.namespace });
  return all.flatMap((found) => {
    const { cutover: other, status } = readCutover(found);
    return other && !isAtRest(other, status) && rankOf(other) < rankOf(cutover) ? [other] : [];
  });
}

async function readControllers(reader: Reader, labels: Record<string, string>): Promise<Controller[]> {
  const controllers: Controller[] = [];
  for (const pod of await reader.list<Pod>(POD, { labels })) {
    const { metadata, spec, status } = pod;
    const startedAt = status?.containerStatuses?.find(({ state }) => state?.running)?.state?.running
      ?.startedAt;
    if (!startedAt || metadata.deletionTimestamp) continue;
    const args = spec.containers.flatMap((container) => container.args ?? []);
    const file = args
      .find((arg) => arg.startsWith("--config="))
      ?.split("/")
      .at(-1);
    const mounted = (spec.volumes ?? []).flatMap(({ configMap }) =>
      file && configMap ? [{ ...metadata, ...configMap }] : [],
    );
    const config =
      (await reader.get(CONFIG_MAP, ...mounted)).map((one) => dataOf(one)[file ?? ""]).find(Boolean) ?? "";
    controllers.push({ title: titleOf(pod), args, config, startedAt });
  }
  return controllers;
}
