import { formatAddress } from "@chancery/lifecycle";
import type { ObjectType } from "@chancery/source";
import type { Release } from "./release.ts";

const CONFIG_MAP: ObjectType = { apiVersion: "v1", kind: "ConfigMap", plural: "configmaps" };
const SERVICE: ObjectType = { apiVersion: "v1", kind: "Service", plural: "services" };

interface Named {
  readonly name: string;
}

interface HubFile {
  readonly clusters?: readonly Named[];
  readonly fleets?: readonly (Named & { readonly members: readonly { readonly cluster: string }[] })[];
}

/** What the hub's chart says to new clusters, in deploy/templates/hub/join.yaml. */
export interface Invitation {
  readonly natsUrl: string;
  readonly natsCa: string | undefined;
  /** The logins are .creds files, which the user issues. */
  readonly natsCreds: boolean;
  /** The hub shows NATS a certificate, so a cluster will need one too. */
  readonly natsIsMutual: boolean;
  /** deploy/nats/cluster.template. */
  readonly natsAccount: string;
  readonly edgeAddress: string;
  readonly secretGrace: string;
  readonly hubFile: HubFile;
}

interface EdgeService {
  readonly spec?: { readonly ports?: readonly { readonly port: number }[] };
  readonly status?: {
    readonly loadBalancer?: { readonly ingress?: readonly { ip?: string; hostname?: string }[] };
  };
}

async function balancerOf(release: Release): Promise<string> {
  const { spec, status } = ((await release.get(SERVICE, "edge")) ?? {}) as EdgeService;
  const [point] = status?.loadBalancer?.ingress ?? [];
  const [host, port] = [point?.ip ?? point?.hostname, spec?.ports?.[0]?.port];
  if (host && port) return formatAddress({ host, port });
  throw new Error(
    `Service ${release.nameOf("edge")} has no load balancer's address; wait for one, or set the hub's value edge.address`,
  );
}

export async function readInvitation(release: Release): Promise<Invitation> {
  const where = `ConfigMap ${release.nameOf("join")}`;
  const data = (await release.get(CONFIG_MAP, "join"))?.data as Record<string, string> | undefined;
  const text = data?.["invitation.json"];
  if (!text) throw new Error(`${where} does not exist; name the hub with --namespace and --release`);

  const said = JSON.parse(text) as Omit<Invitation, "natsCa" | "natsIsMutual"> & {
    readonly natsTlsSecret: string;
  };
  if (!said.natsUrl)
    throw new Error(`${where}: the bundled NATS serves only the hub's cluster; set nats.url to your own`);
  const natsTls = said.natsTlsSecret ? await release.otherSecret(said.natsTlsSecret) : {};
  return {
    ...said,
    natsCa: natsTls["ca.crt"],
    natsIsMutual: "tls.crt" in natsTls,
    edgeAddress: said.edgeAddress || (await balancerOf(release)),
  };
}

/** Only the global fleets that the cluster is in, for `verify`. Undefined if there are none. */
export function hubFileFor(cluster: string, { fleets = [] }: HubFile): HubFile | undefined {
  const own = fleets.filter(({ members }) => members.some((member) => member.cluster === cluster));
  const names = new Set(own.flatMap(({ members }) => members.map((member) => member.cluster)));
  return own.length > 0 ? { clusters: Array.from(names, (name) => ({ name })), fleets: own } : undefined;
}
