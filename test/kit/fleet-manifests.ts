// Builders of the objects that merge Gateways and pool Services.
import { backendRef, gatewayClass, service } from "./manifests.ts";
import type { Manifest } from "./servers/kubernetes-client.ts";

export const MULTICLUSTER_API = "multicluster.x-k8s.io/v1beta1";

export const fleet = (name: string, merge: string, spec: object = {}): Manifest => ({
  apiVersion: "chancery.dev/v1alpha1",
  kind: "Fleet",
  metadata: { name },
  spec: { merge, ...spec },
});

/** The class `chancery`, pointing at a Fleet. */
export const classOf = (name: string): Manifest =>
  gatewayClass("chancery", { parametersRef: { group: "chancery.dev", kind: "Fleet", name } });

export const serviceExport = (name: string): Manifest => ({
  apiVersion: MULTICLUSTER_API,
  kind: "ServiceExport",
  metadata: service(name).metadata,
});

export const importRef = (name: string, fields: object = {}): object =>
  backendRef(name, { group: "multicluster.x-k8s.io", kind: "ServiceImport", ...fields });
