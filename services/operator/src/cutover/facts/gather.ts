import type { Cutover, CutoverHost, CutoverPhase, CutoverStatus, Side } from "@chancery/model";
import type { AddressBook } from "../../dns/provider.ts";
import { RemoteFailure } from "../../remote/remote-failure.ts";
import { nginxTakesProxyProtocol } from "../checks/proxy-protocol.ts";
import { claimsOfIngress, ownerRecordsOf } from "../plan/claims.ts";
import { hostsIn } from "../plan/hosts.ts";
import { distinct, hostsOf, serving } from "../plan/ingress-side.ts";
import { probedUrlsOf } from "../plan/probed-urls.ts";
import { type Scene, sceneOf } from "../plan/scene.ts";
import { readEnvirons } from "./environs.ts";
import { readEstate } from "./estate.ts";
import type { Answer, Facts, HostDns, Probe } from "./facts.ts";
import { HostReader, type Planning } from "./host-dns.ts";
import type { NameService } from "./name-service.ts";
import { type Target, UNCONNECTED } from "./probe.ts";
import type { Reader } from "./reader.ts";

const AT_ONCE = 4;
const MAX_ADDRESSES = 4;
const MAX_OTHER_HOSTS = 500;
/** The operator's own network lacks that address family. */
const NO_ROUTE = ["ENETUNREACH", "EADDRNOTAVAIL", "EAFNOSUPPORT"];

const PLANS: readonly CutoverPhase[] = ["Planning", "ServingBoth"];
const PROBES: readonly CutoverPhase[] = ["ServingBoth", "MovingDNS", "CleaningUp"];

/** All the ways in which one turn sees the world. */
export interface Senses {
  readonly reader: Reader;
  readonly names: NameService;
  readonly book: AddressBook | undefined;
  probe(target: Target): Promise<Answer>;
  now(): number;
}

async function fewAtOnce<Item, Result>(items: readonly Item[], work: (item: Item) => Promise<Result>) {
  const results: Result[] = [];
  for (let start = 0; start < items.length; start += AT_ONCE) {
    results.push(...(await Promise.all(items.slice(start, start + AT_ONCE).map(work))));
  }
  return results;
}

/** Reads what the stored phase decides from, and changes nothing. */
export async function gather(
  senses: Senses,
  cutover: Cutover,
  status: CutoverStatus,
  confirmed: readonly string[],
): Promise<Facts> {
  const { reader, names, now } = senses;
  // To turn around must not wait for a load balancer that hangs.
  const isOnCourse = cutover.spec.to === status.to;
  const [plans, probes] = [PLANS, PROBES].map((phases) => isOnCourse && phases.includes(status.phase));
  const estate = await readEstate(reader, cutover, status);
  const environs = plans || probes ? await readEnvirons(reader, cutover) : undefined;
  const scene = environs && sceneOf(cutover, status, estate, environs);
  const hosts = hostsIn(cutover, status, estate);

  const probed = hosts.filter(({ phase }) => probes && (status.phase !== "MovingDNS" || phase === "Moving"));
  const answers = scene ? await probeAll(senses, probed, scene) : [];

  // After the probes, which may be slow, so that the records are fresh when they are replaced.
  const patient = patientBook(senses, status);
  const dns = await fewAtOnce(hosts, async (host): Promise<[string, HostDns]> => {
    const planning = plans && scene ? planningFor(host, hosts, scene) : undefined;
    const book = needsProvider(host, cutover, plans) ? patient.book : undefined;
    return [host.name, await new HostReader(host, { names, book, planning }).read()];
  });
  return {
    now: now(),
    estate,
    environs,
    dns: new Map(dns),
    probes: answers,
    confirmed,
    retryAt: patient.retryAt(),
  };
}

function planningFor(host: CutoverHost, hosts: readonly CutoverHost[], scene: Scene): Planning {
  const staying = (names: readonly string[]) =>
    distinct(names)
      .filter((name) => !hosts.some((one) => one.name === name))
      .slice(0, MAX_OTHER_HOSTS);
  return {
    companions: staying(serving(host.name, scene.ingresses).flatMap(claimsOfIngress)),
    otherHosts: host.hasLeft ? [] : staying(scene.neighbours.flatMap(hostsOf)),
    ownerRecordsOf: (name) => ownerRecordsOf(name, scene.environs.externalDns),
  };
}

/** Once a record is written, DNS itself shows it, unless Cloudflare may be proxying it. */
function needsProvider(
  { name, phase, proxied }: CutoverHost,
  { spec: { dns } }: Cutover,
  plans = false,
): boolean {
  if (dns.byHand?.includes(name)) return false;
  return (
    plans ||
    proxied ||
    phase === "Waiting" ||
    phase === "Moving" ||
    (phase === "Verifying" && dns.cloudflare !== undefined)
  );
}

/** Makes no call for as long as the provider has asked, even across a restart. */
function patientBook({ book, now }: Senses, status: CutoverStatus) {
  let retryAt = status.retryAt ? Date.parse(status.retryAt) : undefined;
  const read: AddressBook["read"] = async (place) => {
    if (!book || (retryAt && now() < retryAt))
      throw new RemoteFailure("the provider's rate limit is reached");
    try {
      return await book.read(place);
    } catch (error) {
      if (error instanceof RemoteFailure) retryAt = error.retryAt ?? retryAt;
      throw error;
    }
  };
  return { book: book && { read }, retryAt: () => retryAt };
}

function probeAll({ probe }: Senses, hosts: readonly CutoverHost[], scene: Scene): Promise<Probe[]> {
  const isBehindProxyProtocol = nginxTakesProxyProtocol(scene);
  // An address that is silent is not waited for again on this turn.
  const silent = new Map<string, Answer>();
  const ask = async (address: string, url: URL) => {
    const key = `${url.protocol} ${address}`;
    const answer = silent.get(key) ?? (await probe({ address, url, isBehindProxyProtocol }));
    if (answer.failure === UNCONNECTED) silent.set(key, answer);
    return answer;
  };
  const urls = hosts.flatMap((host) => probedUrlsOf(host, scene).map((url) => ({ host, url })));
  return fewAtOnce(urls, async ({ host, url }) => {
    const askAll = async (side: Side) => {
      const all = await Promise.all(
        host.addresses[side].slice(0, MAX_ADDRESSES).map((address) => ask(address, url)),
      );
      const routable = all.filter(({ failure = "" }) => !NO_ROUTE.includes(failure));
      return routable.length > 0 ? routable : all;
    };
    const [Ingress, Gateway] = await Promise.all([askAll("Ingress"), askAll("Gateway")]);
    return { host: host.name, url: url.href, answers: { Ingress, Gateway } };
  });
}
