// Ingresses, and the objects around ingress-nginx.
import type { Manifest } from "./servers/kubernetes-client.ts";

export const NGINX = "nginx.ingress.kubernetes.io/";

export interface IngressOptions {
  host?: string;
  /** Each is "[TYPE ]PATH SERVICE[:PORT]", where the type is Prefix unless given. */
  paths?: string[];
  /** The Secret's name, which may be empty. */
  tls?: string;
  /** Without their prefix, unless they have another. */
  annotations?: Record<string, string>;
  namespace?: string;
  /** The day of the month on which it was made. */
  day?: number;
  /** Takes the place of the fields that the others give. */
  spec?: object;
}

export function ingressBackend(written: string): object {
  const [name, port = "80"] = written.split(":");
  return { service: { name, port: Number(port) ? { number: Number(port) } : { name: port } } };
}

export function ingressRule(host: string | undefined, paths: string[]): object {
  const parsed = paths.map((text) => {
    const [backend = "", path, pathType = "Prefix"] = text.split(" ").reverse();
    return { path, pathType, backend: ingressBackend(backend) };
  });
  return { ...(host && { host }), http: { paths: parsed } };
}

/** By default it sends all of `<name>.test` to the Service `a`. */
export function ingress(name: string, options: IngressOptions = {}): Manifest {
  const { host = `${name}.test`, paths = ["/ a"], tls, namespace = "default", day = 1 } = options;
  const annotations = Object.entries(options.annotations ?? {}).map(([key, value]) => [
    key.includes("/") ? key : NGINX + key,
    value,
  ]);
  const creationTimestamp = new Date(Date.UTC(2025, 0, day)).toISOString().replace(".000", "");
  return {
    apiVersion: "networking.k8s.io/v1",
    kind: "Ingress",
    metadata: { name, namespace, creationTimestamp, annotations: Object.fromEntries(annotations) },
    spec: {
      ingressClassName: "nginx",
      ...(tls !== undefined && { tls: [{ hosts: [host], ...(tls && { secretName: tls }) }] }),
      rules: [ingressRule(host, paths)],
      ...options.spec,
    },
  };
}

export const nginxConfigMap = (
  data: Record<string, string>,
  name = "ingress-nginx-controller",
): Manifest => ({
  apiVersion: "v1",
  kind: "ConfigMap",
  metadata: { name, namespace: "ingress-nginx" },
  data,
});

export function nginxDeployment(...args: string[]): Manifest {
  const labels = { app: "ingress-nginx" };
  const flags = ["--configmap=$(POD_NAMESPACE)/ingress-nginx-controller", ...args];
  const containers = [
    { name: "controller", image: "controller", args: ["/nginx-ingress-controller", ...flags] },
  ];
  return {
    apiVersion: "apps/v1",
    kind: "Deployment",
    metadata: { name: "ingress-nginx-controller", namespace: "ingress-nginx" },
    spec: { selector: { matchLabels: labels }, template: { metadata: { labels }, spec: { containers } } },
  };
}

export const opaqueSecret = (name: string, stringData: Record<string, string>): Manifest => ({
  apiVersion: "v1",
  kind: "Secret",
  metadata: { name, namespace: "default" },
  stringData,
});
