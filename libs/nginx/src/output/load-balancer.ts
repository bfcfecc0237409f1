// The Service in front of nginx holds settings too, and some of them decide who can reach it at all.
import type { Controller } from "../input/controller.ts";
import { pathOf } from "../input/parse.ts";
import type { Report } from "../report.ts";
import { isToolsRecord } from "../settings/leftovers.ts";

/** With one of these, the new Service would take over nginx's own address, name or load balancer. */
const CLAIMS_IDENTITY =
  /^external-dns\.|[-./](ids?|name|hostname|ips?|ipv[46]|ip-?address(es)?|ipv4-addresses|ipv6-addresses|eip-allocations|address|shared-ip)$|loadBalancerIPs$/i;

/** Gives a Fleet's `spec.service`. */
export function loadBalancerLike({ loadBalancers }: Controller, report: Report): object | undefined {
  const [service, ...others] = loadBalancers;
  if (!service) {
    const risk =
      "If nginx's is internal, limits its sources or sends the PROXY protocol, say so in the Fleet's spec.service";
    report
      .about("ingress-nginx")
      .approximated("Service", `It is not in the input, so the fleet gets a plain load balancer. ${risk}`);
    return undefined;
  }
  for (const other of others)
    report
      .about(`Service ${pathOf(other)}`)
      .blocking("spec", `A fleet has one Service, made like ${service.name}; add a second by hand`);

  const notes = report.about(`Service ${pathOf(service)}`);
  const annotations = Object.entries(service.metadata.annotations).filter(([key]) => {
    const claims = CLAIMS_IDENTITY.test(key);
    if (claims)
      notes.approximated(key, "It is not copied, since the new load balancer needs an identity of its own");
    else notes.converted(key, isToolsRecord(key) ? "It is a tool's own record, and is not copied" : "");
    return !claims && !isToolsRecord(key);
  });
  const { type, externalTrafficPolicy, loadBalancerClass, loadBalancerSourceRanges, ports } = service.spec;
  if (ports.some(({ port, targetPort }) => port === 443 && (targetPort === "http" || targetPort === "80")))
    notes.blocking(
      "spec.ports",
      "The load balancer ends TLS and sends port 443 on in plain text; have it speak TLS to the proxies",
    );
  if (loadBalancerSourceRanges.length > 0) notes.converted("spec.loadBalancerSourceRanges", "");
  return {
    type,
    ...(annotations.length > 0 && { annotations: Object.fromEntries(annotations.sort()) }),
    ...(externalTrafficPolicy && { externalTrafficPolicy }),
    ...(loadBalancerClass && { loadBalancerClass }),
    ...(loadBalancerSourceRanges.length > 0 && { loadBalancerSourceRanges }),
  };
}
