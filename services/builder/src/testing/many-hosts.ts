import * as m from "./writes.ts";

export const routeOfHost = (host: number, perSet: number, backend = `host-${host}`, path = "/") =>
  m.httpRoute(`host-${host}`, {
    listenerSet: `set-${Math.floor(host / perSet)}`,
    hostnames: [`host-${host}.test`],
    backend,
    path,
  });

export const sliceOfHost = (host: number, address = "10.0.0.1") =>
  m.endpointSlice(`host-${host}`, { address, port: 8080 });

/** One Gateway, whose ListenerSets give each host its own listener, Secret, route, Service and slice. */
export function manyHosts(count: number, perSet: number): object[] {
  const hosts = Array.from({ length: count }, (_, host) => host);
  const listener = (host: number) =>
    m.httpsListener({ name: `host-${host}`, hostname: `host-${host}.test`, secret: `host-${host}` });
  const sets = hosts
    .filter((host) => host % perSet === 0)
    .map((first) =>
      m.listenerSet(`set-${first / perSet}`, {
        gateway: "web",
        listeners: hosts.slice(first, first + perSet).map(listener),
      }),
    );
  return [
    m.gateway("web", { listeners: [m.httpListener()] }),
    ...sets,
    ...hosts.flatMap((host) => [
      m.secret(`host-${host}`),
      routeOfHost(host, perSet),
      m.service(`host-${host}`),
      sliceOfHost(host),
    ]),
  ];
}
