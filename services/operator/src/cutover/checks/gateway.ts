import { CONTROLLER_NAME } from "@chancery/model";
import { CLOSED_ANNOTATION } from "@chancery/nginx";
import { annotationOf, conditionOf, titleOf } from "../facts/shapes.ts";
import { named, nginxSecretFor } from "../plan/certificates.ts";
import { addressesOfGateway, secretsOf, sharesAddress, takes, verdictsOn } from "../plan/gateway-side.ts";
import { distinct } from "../plan/ingress-side.ts";
import { type Check, fail, warn } from "./check.ts";

export const gatewayClass: Check = {
  name: "class",
  healthy: "each Gateway's class is Chancery's, and is accepted",
  *find({ hosts, gatewaySideOf, environs }) {
    const gateways = hosts.flatMap(({ name }) => gatewaySideOf(name).gateways);
    if (gateways.length === 0) yield warn("no Gateway serves these hosts yet, so there is no class to check");
    for (const gateway of gateways) {
      const { gatewayClassName } = gateway.spec;
      const found = named(environs.gatewayClasses, gatewayClassName);
      const lead = `${titleOf(gateway)}: spec.gatewayClassName: GatewayClass ${gatewayClassName}`;
      if (!found) yield fail(`${lead} does not exist; create it`);
      else if (found.spec.controllerName !== CONTROLLER_NAME) {
        yield fail(
          `${lead} is another controller's; use one of ${CONTROLLER_NAME}, or choose in spec.gateway`,
        );
      } else if (conditionOf(found.status, "Accepted")?.status !== "True") {
        yield fail(`${lead} is not accepted; see its status, and \`chancery check\``);
      }
    }
  },
};

export const routes: Check = {
  name: "routes",
  healthy: "each host has routes, and they are accepted",
  *find({ cutover, hosts, gatewaySideOf }) {
    for (const { name } of hosts) {
      const { routes, parents } = gatewaySideOf(name);
      if (routes.length === 0) {
        yield fail(
          `no route in namespace ${cutover.metadata.namespace} brings ${name} to a listener; apply what \`chancery migrate\` writes`,
        );
      }
      for (const route of routes) {
        const closed = annotationOf(route, CLOSED_ANNOTATION);
        if (closed)
          yield fail(
            `${titleOf(route)} answers 500 in place of an access rule (${closed}); write that rule, and remove the annotation ${CLOSED_ANNOTATION}`,
          );
        const verdicts = parents.flatMap((parent) => verdictsOn(route, parent));
        if (verdicts.length === 0) yield fail(`${titleOf(route)} has no status yet; see \`chancery check\``);
        const conditions = verdicts.flatMap((one) => [
          conditionOf(one, "Accepted"),
          conditionOf(one, "ResolvedRefs"),
        ]);
        const fault = conditions.find((condition) => condition?.status === "False");
        if (fault) yield fail(`${titleOf(route)}: ${fault.type} is False: ${fault.message}`);
      }
    }
  },
};

export const listeners: Check = {
  name: "listeners",
  healthy: "each host has its listeners, with the Secret that nginx uses",
  *find(plan) {
    const { namespace } = plan.cutover.metadata;
    for (const { name, proxied } of plan.hosts) {
      const { parents, addresses, secure } = plan.gatewaySideOf(name);
      if (parents.length === 0) {
        yield warn(`${name} has no route, so its listeners are not known`);
        continue;
      }
      const plain = [
        ...parents,
        ...plan.environs.gateways.filter((gateway) => sharesAddress(gateway, addresses)),
      ]
        .flatMap(({ spec }) => spec.listeners)
        .some(({ port, hostname }) => port === 80 && takes(hostname, name));
      if (!plain) yield fail(`${name} has no listener on port 80, where nginx answers; add one`);

      const secret = nginxSecretFor(name, plan);
      if (!secure) {
        const cure = secret
          ? `add one with Secret ${secret}`
          : "add one that names a new Secret, and it gets a self-signed certificate";
        yield (secret || proxied ? fail : warn)(
          `${name} has no listener on port 443, where nginx answers; ${cure}`,
        );
      } else if (secret && secure.listener.protocol === "HTTPS") {
        const { parent, listener } = secure;
        if (secretsOf(parent, listener, namespace).includes(secret)) continue;
        yield fail(
          `${titleOf(parent)}: listener ${listener.name}: tls.certificateRefs: name Secret ${namespace}/${secret}, as the Ingress does`,
        );
      }
    }
  },
};

export const addresses: Check = {
  name: "addresses",
  healthy: "the Gateway has a load balancer of its own",
  *find({ hosts, gatewaySideOf, dnsOf }) {
    for (const host of hosts) {
      const { gateways } = gatewaySideOf(host.name);
      if (gateways.length === 0) yield warn(`${host.name} has no Gateway, so its new address is not known`);
      for (const gateway of gateways.filter((one) => addressesOfGateway(one).length === 0)) {
        yield fail(`${titleOf(gateway)} has nothing in status.addresses; wait for its load balancer`);
      }
      if (distinct(gateways.map((one) => addressesOfGateway(one).join()).filter(Boolean)).length > 1) {
        yield fail(
          `${host.name} is on ${gateways.map(titleOf).join(" and ")}, whose addresses differ; merge them into one fleet, or choose in spec.gateway`,
        );
      }
      const { known } = dnsOf(host);
      const both = known.Gateway.find((address) => known.Ingress.includes(address));
      if (both)
        yield fail(
          `nginx and the Gateway are both at ${both}, so DNS cannot tell them apart; give the Gateway its own load balancer`,
        );
    }
  },
};
