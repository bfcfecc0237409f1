export const PROTOCOLS = {
  HTTP: { routeKinds: ["HTTPRoute", "GRPCRoute"] },
  HTTPS: { routeKinds: ["HTTPRoute", "GRPCRoute"] },
} as const;

export type Protocol = keyof typeof PROTOCOLS;

export const isProtocol = (written: string): written is Protocol => Object.hasOwn(PROTOCOLS, written);
