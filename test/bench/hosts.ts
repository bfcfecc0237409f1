import { type Manifest, manifests } from "../kit/index.ts";

export const HTTP_PORT = 8080;
export const HTTPS_PORT = 8443;

export interface Host {
  /** The name of its listener, Secret, route, Service and EndpointSlice. */
  name: string;
  hostname: string;
  listenerSet: string;
}

/** All names have one length, so that the floor can make a host's resources from another's bytes. */
export function hostAt(index: number, listenerSet: string): Host {
  const name = `host-${`${index}`.padStart(6, "0")}`;
  return { name, hostname: `${name}.example.test`, listenerSet };
}

export function listenerOf({ name, hostname }: Host): object {
  return manifests.httpsListener({ name, port: HTTPS_PORT, hostname, secret: name });
}

export function routeOf({ name, hostname, listenerSet }: Host, filters: object[] = []): Manifest {
  const rules = [{ filters, backendRefs: [manifests.backendRef(name)] }];
  return manifests.httpRoute(name, { listenerSet, hostnames: [hostname], rules });
}
