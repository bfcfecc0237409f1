import { dataOf } from "../../certificates/own-objects.ts";
import { type Found, type TrafficPolicy, titleOf } from "../facts/shapes.ts";
import { named } from "../plan/certificates.ts";
import { refersTo, sharesAddress } from "../plan/gateway-side.ts";
import { classOf, isTrue } from "../plan/ingress-side.ts";
import type { Scene } from "../plan/scene.ts";
import { type Check, fail, warn } from "./check.ts";

const INSTANCE = "app.kubernetes.io/instance";
const WEB_PORTS = [80, 443];

/** Among several installations, the one that the Ingresses' class came with. */
function controllerConfigOf({ environs, ingresses }: Scene): Found | undefined {
  const { controllerConfigs, ingressClasses } = environs;
  if (controllerConfigs.length === 1) return controllerConfigs[0];
  const instances = ingresses.map(
    (ingress) => named(ingressClasses, classOf(ingress))?.metadata.labels?.[INSTANCE],
  );
  const [config, rival] = controllerConfigs.filter(({ metadata }) =>
    instances.includes(metadata.labels?.[INSTANCE] ?? ""),
  );
  return rival ? undefined : config;
}

export const nginxTakesProxyProtocol = (scene: Scene): boolean =>
  isTrue(dataOf(controllerConfigOf(scene))["use-proxy-protocol"]);

/** A port follows its oldest listener, which may be that of another Gateway behind the same load balancer. */
function settingOf(port: number, host: string, { gatewaySideOf, environs }: Scene) {
  const { parents, addresses } = gatewaySideOf(host);
  const ageOf = ({ metadata }: Found) =>
    `${metadata.creationTimestamp} ${metadata.namespace}/${metadata.name}`;
  const sharers = environs.gateways.filter((gateway) => sharesAddress(gateway, addresses));
  const [oldest] = [...sharers.toSorted((a, b) => ageOf(a).localeCompare(ageOf(b))), ...parents].flatMap(
    (parent) =>
      parent.spec.listeners.flatMap((listener) => (listener.port === port ? [{ parent, listener }] : [])),
  );
  if (!oldest) return undefined;
  const { parent, listener } = oldest;
  const above = sharers.filter(
    (gateway) => parent.spec.parentRef && refersTo(parent.spec.parentRef, parent, gateway),
  );
  const reaches = (policy: TrafficPolicy) =>
    policy.spec.targetRefs?.some(({ sectionName, ...target }) =>
      sectionName
        ? sectionName === listener.name && refersTo(target, policy, parent)
        : [parent, ...above].some((one) => refersTo(target, policy, one)),
    );
  return {
    parent,
    port,
    policy: environs.policies.find((policy) => policy.spec.proxyProtocol && reaches(policy)),
  };
}

export const proxyProtocol: Check = {
  name: "proxy-protocol",
  healthy: "nginx and the Gateway agree on PROXY protocol",
  *find(plan) {
    const config = controllerConfigOf(plan);
    if (!config) {
      yield plan.cutover.spec.controllerConfigMap
        ? fail("spec.controllerConfigMap: it does not exist; check its namespace and name")
        : warn(
            "the ConfigMap of ingress-nginx was not found, so PROXY protocol is not compared; name it in spec.controllerConfigMap",
          );
      return;
    }
    for (const { name } of plan.hosts) {
      for (const { parent, port, policy } of WEB_PORTS.flatMap((port) => settingOf(port, name, plan) ?? [])) {
        if (policy?.spec.proxyProtocol?.optional || nginxTakesProxyProtocol(plan) === (policy !== undefined))
          continue;
        yield fail(
          policy
            ? `${titleOf(policy)} asks for PROXY protocol, and ${titleOf(config)} does not; remove spec.proxyProtocol`
            : `${titleOf(config)} has use-proxy-protocol, and ${titleOf(parent)} lacks it on port ${port}; give it a TrafficPolicy with spec.proxyProtocol`,
        );
      }
    }
  },
};
