import { dnsLabel, dnsName, hostname } from "@chancery/model";
import { z } from "zod";
import { metadata, type Name, parse } from "./parse.ts";

const CLASS_ANNOTATION = "kubernetes.io/ingress.class";

/** A backend with no `service` is a `resource`, which nginx does not serve. */
export interface IngressBackend {
  readonly service: string | undefined;
  readonly port: number | string;
}

export interface IngressPath {
  readonly path: string;
  readonly type: "Exact" | "Prefix" | "ImplementationSpecific";
  readonly backend: IngressBackend;
}

/** The same for `networking.k8s.io/v1`, its beta, and `extensions/v1beta1`. */
export interface Ingress extends Name {
  /** Undefined for one that was never applied. */
  readonly created: number | undefined;
  readonly className: string | undefined;
  readonly labels: Readonly<Record<string, string>>;
  readonly annotations: Readonly<Record<string, string>>;
  readonly defaultBackend: IngressBackend | undefined;
  readonly tls: readonly { readonly hosts: readonly string[]; readonly secretName: string }[];
  /** A rule for every host has the host "". */
  readonly rules: readonly { readonly host: string; readonly paths: readonly IngressPath[] }[];
}

const portNumber = z.int().min(1).max(65535);

const backend = z
  .strictObject({
    service: z
      .strictObject({
        name: dnsName,
        port: z.strictObject({ number: portNumber.optional(), name: z.string().optional() }),
      })
      .optional(),
    serviceName: dnsName.optional(),
    servicePort: z.union([portNumber, z.string()], "must be a port's number or name").optional(),
    resource: z.unknown().optional(),
  })
  .transform(({ service, serviceName, servicePort, resource }, context): IngressBackend => {
    const port = service?.port.number ?? service?.port.name ?? servicePort ?? "";
    const name = service?.name ?? serviceName;
    if (!resource && !(name && port)) context.addIssue("name a Service and its port");
    return { service: name, port: /^\d+$/.test(String(port)) ? Number(port) : port };
  });

const path = z
  .strictObject({
    path: z
      .string()
      .regex(/^(\/|$)/, 'write a path that starts with "/"')
      .default(""),
    pathType: z.enum(["Exact", "Prefix", "ImplementationSpecific"]).default("ImplementationSpecific"),
    backend,
  })
  .transform(({ path, pathType, backend }): IngressPath => ({ path: path || "/", type: pathType, backend }));

const host = z
  .string()
  .refine(
    (name) => name === "" || hostname.safeParse(name).success,
    'write a lower-case host name with no scheme or port, such as "example.com" or "*.example.com"',
  );

const rule = z
  .strictObject({ host: host.default(""), http: z.strictObject({ paths: z.array(path) }).optional() })
  .transform(({ host, http }) => ({ host, paths: http?.paths ?? [] }));

const instant = z.string().transform(Date.parse).pipe(z.number("write a time such as 2026-01-31T12:00:00Z"));

/** Strict throughout, since a misspelt `annotations` or `tls` would silently lose what it holds. */
const ingress = z.strictObject({
  apiVersion: z.string().optional(),
  kind: z.string().optional(),
  status: z.unknown().optional(),
  metadata: z.strictObject({
    ...metadata.shape,
    name: dnsName,
    namespace: dnsLabel.or(z.literal("")).default(""),
    creationTimestamp: instant.optional(),
    ...Object.fromEntries(
      [
        ...["uid", "resourceVersion", "generation", "generateName", "selfLink", "clusterName", "finalizers"],
        ...["managedFields", "ownerReferences", "deletionTimestamp", "deletionGracePeriodSeconds"],
      ].map((field) => [field, z.unknown().optional()]),
    ),
  }),
  spec: z.strictObject({
    ingressClassName: z.string().optional(),
    defaultBackend: backend.optional(),
    backend: backend.optional(),
    tls: z
      .array(z.strictObject({ hosts: z.array(z.string()).default([]), secretName: z.string().default("") }))
      .default([]),
    rules: z.array(rule).default([]),
  }),
});

/** Throws an `InputError`. */
export function readIngress(manifest: unknown, defaultNamespace = "default"): Ingress {
  const { metadata, spec } = parse(ingress, manifest);
  return {
    namespace: metadata.namespace || defaultNamespace,
    name: metadata.name,
    created: metadata.creationTimestamp,
    className: spec.ingressClassName || metadata.annotations[CLASS_ANNOTATION] || undefined,
    labels: metadata.labels,
    annotations: metadata.annotations,
    defaultBackend: spec.defaultBackend ?? spec.backend,
    tls: spec.tls,
    rules: spec.rules,
  };
}
