// What the cluster needs before any host: a namespace, and the Gateways that all hosts share.
import type { Controller } from "../input/controller.ts";
import type { Name } from "../input/parse.ts";
import type { GlobalSettings } from "../settings/global.ts";
import type { Manifests } from "./manifests.ts";

const FROM_ANYWHERE = { namespaces: { from: "All" } };

export interface Target {
  readonly gatewayClass: string;
  readonly gatewayNamespace: string;
}

export interface Parent extends Name {
  readonly sectionName: string;
}

export interface Foundation extends Target {
  /** Port 80, for every host. */
  readonly http: Parent;
  /** Port 443, for the hosts that have no certificate of their own. */
  readonly https: Parent;
  readonly defaultCertificate: Name;
}

function selfSigned(namespace: string, name: string, out: Manifests): Name {
  const spec = { dnsNames: ["ingress.local"], managed: { selfSigned: true } };
  return out.add({ kind: "TLSCertificate", namespace, name, spec });
}

export function writeFoundation(
  target: Target,
  controller: Controller,
  global: GlobalSettings,
  out: Manifests,
): Foundation {
  const { gatewayClass: name, gatewayNamespace: namespace } = target;
  out.add({ kind: "Namespace", namespace: "", name: namespace });

  const gateway = (where: Name, listener: object) =>
    out.add({
      kind: "Gateway",
      ...where,
      spec: { gatewayClassName: name, listeners: [{ ...listener, allowedRoutes: FROM_ANYWHERE }] },
    });
  const http = gateway({ namespace, name }, { name: "http", port: 80, protocol: "HTTP" });
  out.addPolicy([http], global.connections, undefined);

  // A policy can name only a Secret of its own namespace, so this Gateway goes where the certificate is.
  const defaultCertificate = controller.defaultCertificate ?? selfSigned(namespace, `${name}-default`, out);
  const secretRef = { name: defaultCertificate.name };
  const https = gateway(
    { namespace: defaultCertificate.namespace, name: `${name}-default` },
    { name: "https", port: 443, protocol: "HTTPS", tls: { certificateRefs: [secretRef] } },
  );
  out.addPolicy(
    [https],
    { ...global.connections, ...global.tls, defaultCertificate: { secretRef } },
    undefined,
  );

  return {
    ...target,
    http: { ...http, sectionName: "http" },
    https: { ...https, sectionName: "https" },
    defaultCertificate,
  };
}

export const parentRef = ({ namespace, name, sectionName }: Parent, from: string) => ({
  name,
  ...(namespace !== from && { namespace }),
  sectionName,
});
