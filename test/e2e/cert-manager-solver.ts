import { manifests } from "../kit/index.ts";

const PORT = 8089;

/** What cert-manager 1.21 writes for an HTTP-01 challenge, and the slice that Kubernetes adds for its pod. */
export function solverObjects({ hostname, path, parentRefs }, pod) {
  const labels = {
    "acme.cert-manager.io/http-domain": "1530594287",
    "acme.cert-manager.io/http-token": "2190281631",
    "acme.cert-manager.io/http01-solver": "true",
  };
  const challenge = {
    apiVersion: "acme.cert-manager.io/v1",
    kind: "Challenge",
    name: "shop-1-2795398386-1084213390",
    uid: "0d6e4c52-7a0f-4e0b-9f55-3b1c2d4e5f60",
    controller: true,
    blockOwnerDeletion: true,
  };
  const generateName = "cm-acme-http-solver-";
  const metadata = { namespace: "default", generateName, labels, ownerReferences: [challenge] };
  const name = `${generateName}x7k2p`;
  const service = {
    apiVersion: "v1",
    kind: "Service",
    metadata: { ...metadata, name, annotations: { "auth.istio.io/8089": "NONE" } },
    spec: { type: "NodePort", selector: labels, ports: [{ name: "http", port: PORT, targetPort: PORT }] },
  };
  const rule = {
    matches: [{ path: { type: "Exact", value: path } }],
    backendRefs: [{ group: "", kind: "Service", namespace: "default", name, port: PORT, weight: 1 }],
  };
  const route = {
    apiVersion: "gateway.networking.k8s.io/v1",
    kind: "HTTPRoute",
    metadata: { ...metadata, name: `${generateName}q9d4m` },
    spec: { parentRefs, hostnames: [hostname], rules: [rule] },
  };
  return { service, route, slice: manifests.endpointSlice(name, pod, `${name}-8fj2w`) };
}
