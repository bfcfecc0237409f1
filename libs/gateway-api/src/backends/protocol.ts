import type { Service } from "@chancery/model";

/** What a route sends. `Passthrough` is a client's own TLS, which the proxy neither opens nor wraps. */
export type Traffic = "HTTP" | "gRPC" | "TCP" | "Passthrough" | "UDP";

/** What a proxy speaks to a backend. Under a BackendTLSPolicy, the first three go inside TLS. */
export type Protocol = "http1" | "h2c" | "tcp" | "passthrough" | "udp";

export type ServicePort = Service["spec"]["ports"][number];

const WEBSOCKETS = ["kubernetes.io/ws", "kubernetes.io/wss"];
const OVER_TLS = ["https", "kubernetes.io/wss"];

const declared = ({ appProtocol = "" }: ServicePort) => appProtocol.toLowerCase();

/** Undefined if the port says that it cannot take this traffic. */
export function protocolFor(traffic: Traffic, port: ServicePort): Protocol | undefined {
  switch (traffic) {
    case "HTTP":
      return port.appProtocol === "kubernetes.io/h2c" ? "h2c" : "http1";
    case "gRPC":
      return WEBSOCKETS.includes(declared(port)) ? undefined : "h2c";
    case "TCP":
      return "tcp";
    case "Passthrough":
      return "passthrough";
    case "UDP":
      return "udp";
  }
}

export const transportOf = (spoken: Traffic | Protocol): "TCP" | "UDP" =>
  spoken === "UDP" || spoken === "udp" ? "UDP" : "TCP";

/** Whether the proxy would have to open TLS itself. A TCP stream may well be TLS already. */
export const expectsTls = (protocol: Protocol, port: ServicePort): boolean =>
  (protocol === "http1" || protocol === "h2c") && OVER_TLS.includes(declared(port));

export const canGoInsideTls = (protocol: Protocol): boolean =>
  protocol !== "passthrough" && protocol !== "udp";
