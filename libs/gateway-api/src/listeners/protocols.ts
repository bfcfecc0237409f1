/** Listeners can share a port if they have the same `carrier`. Those whose carrier is a bare socket have it alone. */
export const PROTOCOLS = {
  HTTP: { carrier: "HTTP", routeKinds: ["HTTPRoute", "GRPCRoute"] },
  HTTPS: { carrier: "TLS", routeKinds: ["HTTPRoute", "GRPCRoute"] },
  TLS: { carrier: "TLS", routeKinds: ["TLSRoute"] },
  TCP: { carrier: "TCP", routeKinds: ["TCPRoute"] },
  UDP: { carrier: "UDP", routeKinds: ["UDPRoute"] },
} as const;

export type Protocol = keyof typeof PROTOCOLS;
export type Carrier = (typeof PROTOCOLS)[Protocol]["carrier"];

interface Speaker {
  /** Undefined for one that is not supported. */
  readonly protocol?: Protocol | undefined;
}

export const isProtocol = (written: string): written is Protocol => Object.hasOwn(PROTOCOLS, written);

export const carrierOf = ({ protocol }: Speaker): Carrier | undefined =>
  protocol && PROTOCOLS[protocol].carrier;

export const speaksHttp = ({ protocol }: Speaker): boolean => protocol === "HTTP" || protocol === "HTTPS";

/** Nothing in a TCP or UDP stream says which host it is for. */
export const takesWholePort = ({ protocol }: { readonly protocol?: string | undefined }): boolean =>
  protocol === "TCP" || protocol === "UDP";

/** UDP's ports are apart from those of everything that runs over TCP. */
export const portKey = (fleet: string, { port, protocol }: Speaker & { readonly port: number }): string =>
  `${fleet}/${protocol === "UDP" ? "udp-" : ""}${port}`;
