import type { CutoverHost } from "@chancery/model";
import { isHeld } from "../changes/external-dns.ts";
import { titleOf } from "../facts/shapes.ts";
import { otherSide } from "../plan/hosts.ts";
import { describeRecords, effective, leaderOf, leadsTo, rewriteOf } from "../plan/records.ts";
import { type Check, type Finding, fail, type Plan, warn } from "./check.ts";

export const records: Check = {
  name: "dns",
  healthy: "each host's record can be read and moved",
  *find(plan) {
    for (const host of plan.hosts) yield* faultsOfRecord(host, plan);
  },
};

function* faultsOfRecord(host: CutoverHost, { dnsOf, hosts, to }: Plan): Iterable<Finding> {
  const { name, addresses } = host;
  const dns = dnsOf(host);
  const { entry, provider, authorities } = dns;
  if (provider?.failure)
    return yield fail(`${name}: ${provider.failure}. To move it yourself, list it in spec.dns.byHand`);
  if (!entry || host.record === "Unreadable") {
    const why = authorities.find(({ failure }) => failure)?.failure ?? "DNS shows neither load balancer";
    return yield warn(
      `${name}: ${why}, so its move will need \`chancery cutover confirm\`. If its TTL is over an hour, set spec.holdSeconds`,
    );
  }
  if (dns.isExternalDns === undefined && to === "Gateway")
    yield fail(
      `${name}: its TXT records cannot be read, so it may be external-dns's; check the name servers`,
    );
  if (addresses[to].length === 0 || leaderOf(dns, hosts)) return;
  if (effective(entry).length === 0 && authorities.some(({ records }) => records.length > 0)) {
    const parent = name.slice(name.indexOf(".") + 1);
    return yield fail(
      `${name} resolves, but the provider has no record for it or *.${parent}. A new record would cut its neighbours off from a higher wildcard; add records for ${parent} and *.${parent} first`,
    );
  }
  const rewrite = rewriteOf(host, dns, entry, to);
  if (!rewrite.records) return yield (rewrite.isManual ? warn : fail)(`${name}: ${rewrite.obstacle}`);

  const has = (type: string, all: readonly { type: string }[]) => all.some((record) => record.type === type);
  if (
    has("CNAME", rewrite.records) &&
    name === dns.zone &&
    !provider?.records.some(({ proxied }) => proxied !== undefined)
  ) {
    yield (host.mover === "Operator" ? fail : warn)(
      `${name} is its zone's apex, which cannot be a CNAME; give the load balancer an IP address, or use your provider's alias record`,
    );
  }
  if (has("AAAA", effective(entry)) && has("A", rewrite.records) && !has("AAAA", rewrite.records)) {
    yield warn(`${name} will lose its AAAA record, since the new load balancer has no IPv6 address`);
  }
  const others = effective(entry).filter(
    (record) =>
      record.type !== "CNAME" && !leadsTo(to, [record], dns) && !leadsTo(otherSide(to), [record], dns),
  );
  if (others.length > 0)
    yield warn(
      `${name} also has ${describeRecords(others)}, which is taken for another cluster's and left alone`,
    );
}

export const externalDns: Check = {
  name: "external-dns",
  healthy: "external-dns can take over each record that it owns",
  *find({ hosts, environs, gatewaySideOf }) {
    for (const host of hosts.filter(({ mover }) => mover === "ExternalDNS")) {
      const { routes, parents } = gatewaySideOf(host.name);
      const claimant = routes.find((route) => !isHeld(route));
      if (claimant && !host.hasLeft && host.phase === "Waiting") {
        yield warn(
          `${titleOf(claimant)} already claims ${host.name}, so external-dns may move it before the probes pass; annotate it as \`chancery migrate\` does`,
        );
      }
      const readers = environs.externalDns.filter(({ args }) => args.includes("--source=ingress"));
      if (readers.length === 0) {
        yield warn(
          "no running pod of external-dns was found; make sure that it has --source=gateway-httproute, or it will delete the records",
        );
      }
      const sources = routes.map(({ type }) => `--source=gateway-${type.kind.toLowerCase()}`);
      const needsSets = parents.some(({ type }) => type.kind === "ListenerSet");
      for (const { title, args } of readers) {
        const lead = `${title} would delete the record of ${host.name}`;
        if (routes.length > 0 && !sources.some((source) => args.includes(source)))
          yield fail(`${lead}; pass it ${sources[0]}`);
        if (needsSets && !args.some((arg) => /^--gateway-listener-sets(=true)?$/.test(arg))) {
          yield fail(`${lead}; pass it --gateway-listener-sets`);
        }
        if (args.includes("--policy=create-only"))
          yield fail(`${title} changes no record; pass it --policy=upsert-only`);
      }
    }
  },
};
