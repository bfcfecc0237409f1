import { CATALOG, OWN_GROUP } from "@chancery/model";
import type { ObjectType } from "@chancery/source";

export const SECRET: ObjectType = { apiVersion: "v1", kind: "Secret", plural: "secrets" };
export const CONFIG_MAP: ObjectType = { apiVersion: "v1", kind: "ConfigMap", plural: "configmaps" };
export const POD: ObjectType = { apiVersion: "v1", kind: "Pod", plural: "pods" };

export const TLS_CERTIFICATE: ObjectType = {
  apiVersion: `${OWN_GROUP}/${CATALOG.TLSCertificate.versions[0]}`,
  kind: "TLSCertificate",
  plural: CATALOG.TLSCertificate.plural,
};
