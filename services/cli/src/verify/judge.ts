import type { X509Certificate } from "node:crypto";
import { coversHost, NO_ALTERNATIVE_NAME, NOT_FOR_SERVERS } from "@chancery/certs";
import { ANY_HOST, isWildcard } from "@chancery/gateway-api";
import { instant } from "../terminal/words.ts";
import { type Admin, plainSerial } from "./admin.ts";
import type { ExpectedCertificate } from "./expected-certificate.ts";
import type { Handshake, ServedChain } from "./handshake.ts";
import type { Probe } from "./probes.ts";
import type { Finding, Outcome } from "./report.ts";

type Problems = Readonly<Record<Exclude<Outcome, "ok">, readonly string[]>>;

export interface Circumstances {
  readonly now: number;
  readonly loaded: Admin["loaded"] | undefined;
  /** Of the leaves of all the fleet's Secrets. */
  readonly fingerprints: ReadonlySet<string>;
  /** The clusters that may give this name's certificate, and whose sources are not read. */
  readonly rivals: readonly string[];
}

export const describeServed = (chain: ServedChain): NonNullable<Finding["served"]> => ({
  serial: chain[0].serialNumber.toLowerCase().padStart(2, "0"),
  key: chain[0].publicKey.asymmetricKeyType === "rsa" ? "RSA" : "ECDSA",
  notAfter: instant(Date.parse(chain[0].validTo)),
  chainLength: chain.length,
});

const fingerprintsOf = (chain: readonly X509Certificate[]) => chain.map((one) => one.fingerprint256).join();

function dateFaults(whose: string, chain: readonly X509Certificate[], now: number): string[] {
  // Clients find their own way round an expired cross-signature further up.
  return chain.slice(0, 2).flatMap(({ validFrom, validTo }, index) => {
    const which = `${whose} ${index === 0 ? "certificate" : "intermediate"}`;
    if (now > Date.parse(validTo)) return `${which} expired at ${instant(Date.parse(validTo))}`;
    return now < Date.parse(validFrom)
      ? `${which} is not valid before ${instant(Date.parse(validFrom))}`
      : [];
  });
}

/** Why clients would refuse it, even if it is served faithfully. */
function faultsOf(certificate: ExpectedCertificate, { site }: Probe, now: number) {
  const { secret, names, chain, isComplete, notForServers } = certificate;
  const faults = dateFaults(`Secret ${secret}'s`, chain, now);
  if (site.hostname !== ANY_HOST && !coversHost(names, site.hostname))
    faults.push(`Secret ${secret}'s names do not cover ${site.hostname}`);
  else if (site.hostname !== ANY_HOST && !chain[0]?.subjectAltName?.includes("DNS:"))
    faults.push(`Secret ${secret}: ${NO_ALTERNATIVE_NAME}`);
  if (notForServers) faults.push(`Secret ${secret}: ${NOT_FOR_SERVERS}`);
  if (!isComplete)
    faults.push(
      `Secret ${secret}'s chain reaches no known root; append the intermediate to tls.crt, or put a private root in ca.crt or --ca`,
    );
  return faults;
}

function differences(
  { site }: Probe,
  wanted: ExpectedCertificate | undefined,
  seen: Handshake,
  { now, fingerprints }: Circumstances,
): string[] {
  if (seen.outcome !== "served")
    return wanted && seen.outcome === "refused" ? [`the proxy ends the handshake (${seen.reason})`] : [];
  const [leaf] = seen.chain;
  if (wanted?.chain[0]?.fingerprint256 === leaf.fingerprint256) {
    if (fingerprintsOf(wanted.chain) === fingerprintsOf(seen.chain)) return [];
    return [
      `the served chain (of ${seen.chain.length}) is not Secret ${wanted.secret}'s (of ${wanted.chain.length})`,
    ];
  }
  const isOfTheSource = fingerprints.has(leaf.fingerprint256);
  // A host with no certificate falls to a wider listener, which turns it away.
  if (!wanted && isOfTheSource) return [];
  const what =
    wanted && (isOfTheSource || !site.fault)
      ? `the served certificate is not Secret ${wanted.secret}'s`
      : "a certificate that the source no longer holds is served, such as the last good one";
  return [what, ...dateFaults("the served", seen.chain, now)];
}

/** Of a certificate that may be another member's, only the handshake tells anything. */
function doubtsOf(chain: ServedChain, { site }: Probe, { now, rivals }: Circumstances): Problems {
  const isCovered = isWildcard(site.hostname) || chain[0].checkHost(site.hostname);
  const whose = `the served certificate may be that of cluster ${rivals.join(" or ")}`;
  return {
    drift: [],
    invalid: [
      ...dateFaults("the served", chain, now),
      ...(isCovered ? [] : [`the served certificate's names do not cover ${site.hostname}`]),
    ],
    unchecked: [`${whose}; give that source with --member ${rivals[0]}=PATH`],
  };
}

/** Compares one handshake, and /certs, with the source. */
export function judge(probe: Probe, seen: Handshake, circumstances: Circumstances): Finding {
  const { site, servername, expected } = probe;
  const chain = seen.outcome === "served" ? seen.chain : undefined;
  const wanted =
    expected.find((one) => one.chain[0]?.fingerprint256 === chain?.[0].fingerprint256) ?? expected[0];
  const loaded =
    wanted && !site.isOnDemand ? circumstances.loaded?.has(plainSerial(wanted.serial)) : undefined;
  const differing = differences(probe, wanted, seen, circumstances);
  const mayBeAnothers = chain && differing.length > 0 && circumstances.rivals.length > 0;
  const problems: Problems = mayBeAnothers
    ? doubtsOf(chain, probe, circumstances)
    : {
        drift: [
          ...differing,
          ...(loaded === false ? [`/certs does not list Secret ${wanted?.secret}'s certificate`] : []),
        ],
        invalid: [
          ...(site.fault ? [site.fault] : []),
          ...(wanted ? faultsOf(wanted, probe, circumstances.now) : []),
        ],
        unchecked: seen.outcome === "unreachable" ? [seen.reason] : [],
      };
  return {
    outcome: (["drift", "invalid", "unchecked"] as const).find((one) => problems[one].length > 0) ?? "ok",
    problems: Object.values(problems).flat(),
    port: site.port,
    hostname: site.hostname,
    servername,
    source: wanted && { secret: wanted.secret, serial: wanted.serial },
    served: chain && describeServed(chain),
    loaded,
  };
}
