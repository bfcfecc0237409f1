// The fields that a cutover reads of other projects' objects. The API server has checked them against their schemas.
import type { Manifest, ObjectType } from "@chancery/source";

export interface OwnerReference {
  readonly kind: string;
  readonly name: string;
  readonly uid?: string;
}

/** An object that knows its type, which the items of a list do not. */
export interface Found extends Manifest {
  readonly type: ObjectType;
  readonly metadata: Manifest["metadata"] & {
    readonly creationTimestamp?: string;
    readonly ownerReferences?: readonly OwnerReference[];
  };
}

export interface Conditioned {
  readonly conditions?: readonly {
    readonly type: string;
    readonly status: string;
    readonly message?: string;
    readonly lastTransitionTime?: string;
    readonly observedGeneration?: number;
  }[];
}

export interface Reference {
  readonly kind?: string;
  readonly namespace?: string;
  readonly name: string;
  readonly sectionName?: string;
}

export interface Ingress extends Found {
  readonly spec: {
    readonly ingressClassName?: string;
    readonly tls?: readonly { readonly hosts?: readonly string[]; readonly secretName?: string }[];
    readonly rules?: readonly {
      readonly host?: string;
      readonly http?: { readonly paths: readonly { readonly path?: string }[] };
    }[];
  };
  readonly status?: {
    readonly loadBalancer?: {
      readonly ingress?: readonly { readonly ip?: string; readonly hostname?: string }[];
    };
  };
}

export interface GatewayClass extends Found {
  readonly spec: { readonly controllerName: string };
  readonly status?: Conditioned;
}

export interface Listener {
  readonly name: string;
  readonly port: number;
  readonly protocol: string;
  readonly hostname?: string;
  readonly tls?: { readonly certificateRefs?: readonly Reference[] };
}

/** A Gateway, or a ListenerSet. */
export interface Parent extends Found {
  readonly spec: {
    readonly gatewayClassName?: string;
    readonly parentRef?: Reference;
    readonly listeners: readonly Listener[];
  };
  readonly status?: { readonly addresses?: readonly { readonly value: string }[] };
}

export interface Route extends Found {
  readonly spec: { readonly parentRefs?: readonly Reference[]; readonly hostnames?: readonly string[] };
  readonly status?: {
    readonly parents?: readonly (Conditioned & {
      readonly parentRef: Reference;
      readonly controllerName: string;
    })[];
  };
}

export interface TrafficPolicy extends Found {
  readonly spec: {
    readonly targetRefs?: readonly Reference[];
    readonly proxyProtocol?: { readonly optional?: boolean };
  };
}

export interface Certificate extends Found {
  readonly spec: {
    readonly secretName: string;
    readonly dnsNames?: readonly string[];
    readonly issuerRef: { readonly group?: string; readonly kind?: string; readonly name: string };
  };
  readonly status?: Conditioned;
}

export interface TlsCertificate extends Found {
  readonly spec: { readonly secretName?: string; readonly managed?: { readonly selfSigned?: boolean } };
}

export interface Solver {
  readonly selector?: {
    readonly dnsNames?: readonly string[];
    readonly dnsZones?: readonly string[];
    readonly matchLabels?: Readonly<Record<string, string>>;
  };
  readonly dns01?: object;
  readonly http01?: { readonly gatewayHTTPRoute?: { readonly parentRefs?: readonly Reference[] } };
}

export interface Issuer extends Found {
  readonly spec: {
    readonly acme?: {
      readonly server: string;
      readonly privateKeySecretRef?: { readonly name: string };
      readonly solvers?: readonly Solver[];
    };
  };
  readonly status?: Conditioned;
}

export interface Pod extends Found {
  readonly spec: {
    readonly containers: readonly { readonly args?: readonly string[] }[];
    readonly volumes?: readonly { readonly configMap?: { readonly name: string } }[];
  };
  readonly status?: {
    readonly containerStatuses?: readonly {
      readonly state?: { readonly running?: { readonly startedAt: string } };
    }[];
  };
}

export const conditionOf = (status: Conditioned | undefined, type: string) =>
  status?.conditions?.find((condition) => condition.type === type);

export const annotationOf = (object: Manifest | undefined, name: string): string | undefined =>
  object?.metadata.annotations?.[name];

export const titleOf = ({ type, metadata: { namespace, name } }: Found): string =>
  `${type.kind} ${namespace ? `${namespace}/` : ""}${name}`;
