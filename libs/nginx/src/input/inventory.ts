import { hashOfValue } from "@chancery/model";
import { z } from "zod";
import { sortedBy } from "../order.ts";
import { type Ingress, readIngress } from "./ingress.ts";
import { InputError, metadata, type Name, parse, pathOf, text, texts } from "./parse.ts";
import { secret } from "./secret.ts";

const ingressClass = z.object({ metadata, spec: z.object({ controller: z.string() }) });

const configMap = z.object({ metadata, data: texts });

const service = z.object({
  metadata,
  spec: z
    .object({
      type: z.string().default("ClusterIP"),
      externalName: z.string().optional(),
      externalTrafficPolicy: z.string().optional(),
      loadBalancerClass: z.string().optional(),
      loadBalancerSourceRanges: z.array(z.string()).default([]),
      selector: texts,
      ports: z
        .array(
          z.object({
            name: z.string().default(""),
            port: z.int(),
            targetPort: text.optional(),
            protocol: z.string().default("TCP"),
            appProtocol: z.string().optional(),
          }),
        )
        .default([]),
    })
    .prefault({}),
});

const words = z.array(text).default([]);

const workload = z.object({
  metadata,
  spec: z.object({
    template: z.object({
      metadata: z.object({ labels: texts }).prefault({}),
      spec: z.object({ containers: z.array(z.object({ command: words, args: words })) }),
    }),
  }),
});

const solver = z.looseObject({ http01: z.looseObject({ ingress: z.unknown().optional() }).optional() });

const issuer = z.object({
  kind: z.string(),
  metadata,
  spec: z.looseObject({ acme: z.looseObject({ solvers: z.array(solver).default([]) }).optional() }),
});

const gatewayClass = z.object({
  metadata,
  spec: z.object({ controllerName: z.string(), parametersRef: z.object({ name: z.string() }).optional() }),
});

const fleet = z.object({ metadata, spec: z.object({ merge: z.string().default("None") }).prefault({}) });

const gateway = z.object({ metadata, spec: z.object({ gatewayClassName: z.string() }) });

export type ConfigMap = Name & z.output<typeof configMap>;
export type Service = Name & z.output<typeof service>;
export type Workload = Name & z.output<typeof workload>;
export type Issuer = Name & z.output<typeof issuer>;

/** By `namespace/name`, in that order. */
type Shelf<T> = ReadonlyMap<string, T>;

/** The objects of the input that bear on what nginx does. */
export interface Inventory {
  readonly ingresses: Shelf<Ingress>;
  readonly classes: Shelf<Name & z.output<typeof ingressClass>>;
  readonly configMaps: Shelf<ConfigMap>;
  readonly services: Shelf<Service>;
  readonly secrets: Shelf<Name & z.output<typeof secret>>;
  /** The Deployments and DaemonSets that run ingress-nginx. */
  readonly controllers: readonly Workload[];
  readonly issuers: readonly Issuer[];
  /** What the output must not overwrite. */
  readonly gatewayClasses: Shelf<Name & z.output<typeof gatewayClass>>;
  readonly fleets: Shelf<Name & z.output<typeof fleet>>;
  readonly gateways: Shelf<Name & z.output<typeof gateway>>;
}

export const CONTROLLER_PROGRAM = "/nginx-ingress-controller";

const typed = z.looseObject({ apiVersion: z.string(), kind: z.string() });

/** A misspelt kind must not pass as an object that is none of our concern. */
const isMeantAsIngress = ({ apiVersion, kind, spec }: z.output<typeof typed>): boolean =>
  /^(networking\.k8s\.io|extensions)\//.test(apiVersion) &&
  kind !== "Ingress" &&
  Object.hasOwn(Object(spec), "rules");

/** Objects with no namespace, as Helm prints them, go in `defaultNamespace`. Throws an `InputError`. */
export function takeInventory(manifests: readonly unknown[], defaultNamespace: string): Inventory {
  const all = manifests.map((manifest) => ({ manifest, type: parse(typed, manifest) }));
  const misspelt = all.find(({ type }) => isMeantAsIngress(type));
  if (misspelt) throw new InputError('kind: write "Ingress"', { manifest: misspelt.manifest, field: "kind" });

  function shelve<T extends Name>(type: RegExp, read: (manifest: unknown) => T | undefined): Map<string, T> {
    const shelf = new Map<string, T>();
    for (const { manifest, type: found } of all) {
      const object = type.test(`${found.apiVersion} ${found.kind}`) && read(manifest);
      if (!object) continue;
      const [key, earlier] = [pathOf(object), shelf.get(pathOf(object))];
      if (earlier && hashOfValue(earlier) !== hashOfValue(object)) {
        const message = `${found.kind} ${key} is given twice, and the two differ; remove one`;
        throw new InputError(message, { manifest, field: "metadata.name" });
      }
      shelf.set(key, object);
    }
    return new Map(sortedBy(shelf, ([key]) => key));
  }
  const as =
    <T extends { metadata: Name }>(schema: z.ZodType<T>, scope?: "cluster") =>
    (manifest: unknown) => {
      const object = parse(schema, manifest);
      const { namespace, name } = object.metadata;
      return { ...object, name, namespace: scope ? "" : namespace || defaultNamespace };
    };
  const asController = (manifest: unknown) =>
    JSON.stringify(manifest).includes(`"${CONTROLLER_PROGRAM}"`) ? as(workload)(manifest) : undefined;

  return {
    // With any version at all, so that a misspelt one loses no Ingress. Two others have a kind of the same name.
    ingresses: shelve(/^(?!.*(knative|openshift)).* Ingress$/, (manifest) =>
      readIngress(manifest, defaultNamespace),
    ),
    classes: shelve(/^networking\.k8s\.io\/.* IngressClass$/, as(ingressClass, "cluster")),
    configMaps: shelve(/^v1 ConfigMap$/, as(configMap)),
    services: shelve(/^v1 Service$/, as(service)),
    secrets: shelve(/^v1 Secret$/, as(secret)),
    controllers: [...shelve(/ (Deployment|DaemonSet)$/, asController).values()],
    gatewayClasses: shelve(/^gateway\.networking\.k8s\.io\/.* GatewayClass$/, as(gatewayClass, "cluster")),
    fleets: shelve(/^chancery\.dev\/.* Fleet$/, as(fleet, "cluster")),
    gateways: shelve(/^gateway\.networking\.k8s\.io\/.* Gateway$/, as(gateway)),
    issuers: [
      ...shelve(/^cert-manager\.io\/.* ClusterIssuer$/, as(issuer, "cluster")).values(),
      ...shelve(/^cert-manager\.io\/.* Issuer$/, as(issuer)).values(),
    ],
  };
}
