import { hashOfValue } from "@chancery/model";
import { pathOf } from "../input/parse.ts";
import type { Backend } from "../servers/backends.ts";
import type { MainIngress } from "../settings/settings.ts";
import type { Manifests } from "./manifests.ts";

/** nginx decides on TLS for each path, and the Gateway API for each port of a Service. The first use decides. */
export class BackendTls {
  readonly #out: Manifests;
  readonly #decided = new Map<string, MainIngress>();

  constructor(out: Manifests) {
    this.#out = out;
  }

  /** Whether the backend can be reached as this Ingress asks. */
  arrange(backend: Backend, ingress: MainIngress): boolean {
    const { tls } = ingress.protocol;
    const { namespace, name, portName } = backend;
    const refuse = (why: string) => {
      ingress.notes.blocking(`backend ${name}:${backend.port}`, `${why}. Until then it is not served`);
      return false;
    };
    if (tls && namespace !== ingress.namespace)
      return refuse(`Its CA would have to be in ${namespace}; move the Ingress there`);

    const key = `${pathOf(backend)} ${portName}`;
    const first = this.#decided.get(key);
    if (first) {
      const agrees = hashOfValue([first.protocol.tls]) === hashOfValue([tls]);
      return (
        agrees ||
        refuse(
          `Ingress ${pathOf(first)} reaches this Service with other TLS settings; give each its own Service`,
        )
      );
    }
    this.#decided.set(key, ingress);
    if (!tls) return true;
    const spec = {
      targetRefs: [{ group: "", kind: "Service", name, ...(portName && { sectionName: portName }) }],
      validation: {
        hostname: tls.hostname,
        caCertificateRefs: [{ group: "", kind: "ConfigMap", name: tls.authority }],
      },
    };
    this.#out.add({ kind: "BackendTLSPolicy", namespace, name, ingress, spec });
    return true;
  }
}
