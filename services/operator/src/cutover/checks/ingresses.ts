import { isHostname } from "@chancery/model";
import { titleOf } from "../facts/shapes.ts";
import { named } from "../plan/certificates.ts";
import { takes } from "../plan/gateway-side.ts";
import { MAX_HOSTS } from "../plan/hosts.ts";
import { classOf, distinct, hostsOf, serving } from "../plan/ingress-side.ts";
import { type Check, fail, warn } from "./check.ts";

export const ingresses: Check = {
  name: "ingresses",
  healthy: "each Ingress has hosts, a class and an address",
  *find({ cutover: { metadata, spec }, ingresses, environs, hosts, to }) {
    for (const name of spec.ingresses) {
      const title = `Ingress ${metadata.namespace}/${name}`;
      if (!named(ingresses, name)) yield fail(`spec.ingresses: ${title} does not exist; check its name`);
      const elder = environs.elders.find((other) => other.spec.ingresses.includes(name));
      if (elder)
        yield fail(`spec.ingresses: Cutover ${elder.metadata.name} is moving ${title}; delete this one`);
    }
    for (const ingress of ingresses) {
      const [title, className, { rules = [] }] = [titleOf(ingress), classOf(ingress), ingress.spec];
      if (to === "Gateway" && (rules.length === 0 || rules.some(({ host }) => !host))) {
        yield fail(
          `${title}: spec.rules: it serves any host, and DNS cannot move that; put such rules in an Ingress of their own`,
        );
      }
      const pattern = hostsOf(ingress).find((host) => !isHostname(host));
      if (pattern)
        yield fail(
          `${title}: server-alias: ${JSON.stringify(pattern)} is no host name, so it has no record; list the names`,
        );
      if (!className)
        yield warn(`${title}: spec.ingressClassName: it relies on the default class; pin it to nginx's`);
      else if (!named(environs.ingressClasses, className)) {
        yield warn(
          `${title}: IngressClass ${className} does not exist; check that ingress-nginx is installed`,
        );
      }
    }
    for (const { name } of hosts.filter(({ addresses }) => addresses.Ingress.length === 0)) {
      yield fail(
        `${name}: its Ingress has no address in status.loadBalancer; check that ingress-nginx serves it`,
      );
    }
    if (distinct(ingresses.flatMap(hostsOf)).length > MAX_HOSTS) {
      yield fail(`spec.ingresses: they have more than ${MAX_HOSTS} hosts; split them among several Cutovers`);
    }
  },
};

/** DNS moves a name, and with it every Ingress that answers to that name. */
export const sharedHosts: Check = {
  name: "shared-hosts",
  healthy: "no other Ingress depends on these names",
  *find({ cutover, hosts, neighbours, dnsOf }) {
    for (const host of hosts) {
      const { name } = host;
      for (const other of serving(name, neighbours)) {
        yield other.metadata.namespace === cutover.metadata.namespace
          ? fail(`${titleOf(other)} also serves ${name}; add it to spec.ingresses`)
          : warn(
              `${titleOf(other)} also serves ${name}. Its paths are probed too. Start a Cutover for it as well, since only that keeps its namespace's certificates renewing`,
            );
      }
      for (const follower of dnsOf(host).followers) {
        yield fail(
          `${follower} is an alias of ${name}, and its Ingress stays with nginx; point its record at nginx itself, or move its Ingress too`,
        );
      }
      const beneath = neighbours.flatMap(hostsOf).find((other) => other !== name && takes(name, other));
      if (beneath) {
        yield warn(
          `moving ${name} also moves each name under it that has no record; make sure that ${beneath} and the like have their own`,
        );
      }
    }
  },
};
