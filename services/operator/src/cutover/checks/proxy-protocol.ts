import { dataOf } from "../../certificates/own-objects.ts";
import { type Found, titleOf } from "../facts/shapes.ts";
import { named } from "../plan/certificates.ts";
import { refersTo, sharesAddress } from "../plan/gateway-side.ts";
import { classOf, isTrue } from "../plan/ingress-side.ts";
import type { Scene } from "../plan/scene.ts";
import { type Check, fail, warn } from "./check.ts";

const INSTANCE = "app.kubernetes.io/instance";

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
    const { policies, gateways } = plan.environs;
    for (const { name } of plan.hosts) {
      const { parents, addresses } = plan.gatewaySideOf(name);
      // It is a setting of the port, so any Gateway behind the same load balancer may carry it.
      const sharers = [...parents, ...gateways.filter((gateway) => sharesAddress(gateway, addresses))];
      const policy = policies.find(
        (one) =>
          one.spec.proxyProtocol &&
          one.spec.targetRefs?.some((target) => sharers.some((parent) => refersTo(target, one, parent))),
      );
      const [parent] = parents;
      if (
        !parent ||
        policy?.spec.proxyProtocol?.optional ||
        nginxTakesProxyProtocol(plan) === (policy !== undefined)
      )
        continue;
      yield fail(
        policy
          ? `${titleOf(policy)} asks for PROXY protocol, and ${titleOf(config)} does not; remove spec.proxyProtocol`
          : `${titleOf(config)} has use-proxy-protocol, and ${titleOf(parent)} lacks it; give its Gateway a TrafficPolicy with spec.proxyProtocol`,
      );
    }
  },
};
