// All that one turn knows. Decisions are pure functions of this, the spec and the stored status.
import type { AddressRecord, Cutover, Side } from "@chancery/model";
import type { NamedRecord } from "../../dns/query.ts";
import type {
  Certificate,
  Found,
  GatewayClass,
  Ingress,
  Issuer,
  Parent,
  Route,
  TlsCertificate,
  TrafficPolicy,
} from "./shapes.ts";

/** The Cutover's own namespace, and the parents of its routes. */
export interface Estate {
  /** Those of `spec.ingresses` that exist. */
  readonly ingresses: readonly Ingress[];
  readonly keepsake: Keepsake;
  readonly routes: readonly Route[];
  readonly parents: readonly Parent[];
  readonly certificates: readonly Certificate[];
  readonly tlsCertificates: readonly TlsCertificate[];
  /** Those that the Ingresses and listeners name, and that exist. */
  readonly secrets: readonly SecretFacts[];
}

/** How things were before the move, as kept in a ConfigMap. */
export interface Keepsake {
  readonly stored?: Found | undefined;
  readonly ingresses: readonly Ingress[];
  readonly records: Readonly<Record<string, readonly AddressRecord[]>>;
}

/** A Secret without its data. */
export interface SecretFacts extends Found {
  /** Those that its certificate is for. */
  readonly names: readonly string[];
  /** Whether a CA has signed it. */
  readonly hasIssuer: boolean;
}

/** The rest of the cluster. It is dearer to read, so only phases that check something do. */
export interface Environs {
  readonly otherIngresses: readonly Ingress[];
  /** Older Cutovers of the namespace that are under way. */
  readonly elders: readonly Cutover[];
  readonly ingressClasses: readonly Found[];
  readonly gatewayClasses: readonly GatewayClass[];
  readonly gateways: readonly Parent[];
  readonly policies: readonly TrafficPolicy[];
  /** The ConfigMaps that may be ingress-nginx's. */
  readonly controllerConfigs: readonly Found[];
  readonly issuers: readonly Issuer[];
  readonly certManagers: readonly Controller[];
  readonly externalDns: readonly Controller[];
  /** By plural, when the Gateway API's CRD was made. */
  readonly crdsSince: Readonly<Record<string, string | undefined>>;
}

/** A running pod of another controller. */
export interface Controller {
  readonly title: string;
  readonly args: readonly string[];
  /** The text of its configuration file, or nothing. */
  readonly config: string;
  readonly startedAt: string;
}

/** Where a name leads, according to one source. */
export interface Trail {
  readonly source: string;
  readonly records: readonly NamedRecord[];
  readonly failure?: string;
}

/** A host's place in its zone. */
export interface Entry {
  readonly own: readonly AddressRecord[];
  /** Those of the wildcard directly above it. */
  readonly wildcard: readonly AddressRecord[];
  /** What its CNAME leads through and to. */
  readonly beyond: readonly NamedRecord[];
  /** It was read through the provider, so it can be changed there. */
  readonly isWritable: boolean;
}

export interface HostDns {
  readonly zone?: string | undefined;
  /** Each load balancer's addresses and names, with the addresses of those names. */
  readonly known: Readonly<Record<Side, readonly string[]>>;
  readonly entry?: Entry | undefined;
  /** Absent if the provider was not asked, or does not hold the zone. */
  readonly provider?: Trail | undefined;
  readonly authorities: readonly Trail[];
  readonly resolvers: readonly Trail[];
  /** Where the CNAME among its old records leads today. */
  readonly formerAlias: readonly NamedRecord[];
  /** Whether external-dns has marked it as its own. Undefined if that cannot be read. */
  readonly isExternalDns: boolean | undefined;
  /** Names that do not move, but which external-dns has published for its Ingresses. */
  readonly companions: readonly string[];
  /** Hosts of other Ingresses whose CNAMEs lead through this one. */
  readonly followers: readonly string[];
}

/** What one load balancer answered. */
export type Answer = { readonly address: string } & (
  | {
      readonly failure?: undefined;
      readonly status: number;
      readonly location?: string | undefined;
      readonly certificate?: {
        readonly serial: string;
        readonly fingerprint: string;
        readonly coversHost: boolean;
      };
    }
  | { readonly failure: string }
);

export interface Probe {
  readonly host: string;
  readonly url: string;
  /** One for each address. */
  readonly answers: Readonly<Record<Side, readonly Answer[]>>;
}

export interface Facts {
  readonly now: number;
  readonly estate: Estate;
  readonly environs?: Environs | undefined;
  /** By host. */
  readonly dns: ReadonlyMap<string, HostDns>;
  readonly probes: readonly Probe[];
  /** The hosts whose move a person has confirmed, in this leg. */
  readonly confirmed: readonly string[];
  /** Until when the provider has asked to be left alone. */
  readonly retryAt?: number | undefined;
}
