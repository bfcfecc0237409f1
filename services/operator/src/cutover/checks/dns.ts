import type { CutoverHost } from "@chancery/model";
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
