// What the proxies should serve, from the same steps as `chancery render`.
import type { X509Certificate } from "node:crypto";
import { BuildGraph } from "@chancery/builder";
import { certificatesIn, isChainComplete } from "@chancery/certs";
import type { ObjectStatus, Site } from "@chancery/gateway-api";
import { clusterKeyOf, keyOf, type SealedSecret } from "@chancery/model";
import type { SourcedRecord } from "@chancery/source";
import { publishOffline } from "@chancery/watcher";

/** A source does not know its own name, so fleets are told apart by the rest of theirs. */
const CLUSTER = "local";

export const withoutCluster = (fleet: string): string => fleet.slice(fleet.indexOf(".") + 1);

export interface ExpectedCertificate {
  /** `NAMESPACE/NAME`. */
  readonly secret: string;
  readonly serial: string;
  readonly names: readonly string[];
  readonly isRsa: boolean;
  /** The leaf, and each one's issuer for as far as the Secret has them. */
  readonly chain: readonly X509Certificate[];
  readonly isComplete: boolean;
}

export interface ExpectedSite extends Pick<Site, "port" | "hostname"> {
  readonly certificates: readonly ExpectedCertificate[];
  /** Why some or all of its Secrets cannot be served. */
  readonly fault: string | undefined;
}

/** The HTTPS sites of each fleet, by its name `withoutCluster`. */
export type Expected = ReadonlyMap<string, readonly ExpectedSite[]>;

const isSelfSigned = ({ subject, issuer }: X509Certificate) => subject === issuer;

function certificateOf(
  { metadata, certificate }: SealedSecret,
  written: SourcedRecord["object"],
  roots: readonly X509Certificate[],
): ExpectedCertificate {
  const all = certificatesIn(certificate.chain);
  const firstStray = all.findIndex((issuer, index) => all[index - 1]?.checkIssued(issuer) === false);
  const bundle = certificatesIn(written?.kind === "Secret" ? written.data["ca.crt"]?.reveal() : undefined);
  // An intermediate that lies beside its root in ca.crt is one that clients are not sent.
  const anchors = bundle.some(isSelfSigned) ? bundle.filter(isSelfSigned) : bundle;
  return {
    secret: `${metadata.namespace}/${metadata.name}`,
    serial: certificate.serial,
    names: certificate.names,
    isRsa: all[0]?.publicKey.asymmetricKeyType === "rsa",
    chain: firstStray < 0 ? all : all.slice(0, firstStray),
    isComplete: isChainComplete(all, [...roots, ...anchors, ...all.filter(isSelfSigned)]),
  };
}

function faultOf({ served, listener }: Site, parent: ObjectStatus | undefined): string | undefined {
  const { conditions = [] } =
    parent?.status.listeners?.find(({ name }) => listener.endsWith(`/${name}/HTTPS`)) ?? {};
  const failing = conditions.filter(({ status }) => status === "False");
  if (served)
    return failing.find(({ type, reason }) => type === "ResolvedRefs" && reason !== "InvalidRouteKinds")
      ?.message;
  return failing.find(({ type }) => type === "Programmed")?.message || "its listener is not accepted";
}

export async function expectedOf(
  records: readonly SourcedRecord[],
  roots: readonly X509Certificate[],
): Promise<Expected> {
  const published = await publishOffline(CLUSTER, records);
  const graph = new BuildGraph();
  const { fleets } = graph.apply(published.map((record) => ({ cluster: CLUSTER, ref: record.ref, record })));
  const statuses = new Map([...graph.statuses()].map((status) => [clusterKeyOf(status.ref), status]));
  const written = new Map(records.map(({ ref, object }) => [keyOf(ref), object]));
  const certificates = new Map<string, ExpectedCertificate>();
  for (const { ref, object } of published) {
    if (object?.kind === "Secret")
      certificates.set(keyOf(ref), certificateOf(object, written.get(keyOf(ref)), roots));
  }

  const expected = new Map<string, ExpectedSite[]>(fleets.map(({ name }) => [withoutCluster(name), []]));
  const sites = [...graph.sites()].filter(({ secure }) => secure);
  for (const site of sites.sort((a, b) => a.port - b.port || (a.hostname < b.hostname ? -1 : 1))) {
    expected.get(withoutCluster(site.fleet))?.push({
      port: site.port,
      hostname: site.hostname,
      certificates: site.secrets.flatMap((secret) => certificates.get(keyOf(secret)) ?? []),
      fault: faultOf(site, statuses.get(site.parent)),
    });
  }
  return expected;
}
