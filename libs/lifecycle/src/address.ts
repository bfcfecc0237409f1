export interface Address {
  readonly host: string;
  readonly port: number;
}

export const formatAddress = ({ host, port }: Address): string =>
  host.includes(":") ? `[${host}]:${port}` : `${host}:${port}`;

/** Reads HOST:PORT or [IPV6]:PORT. A port alone means loopback. */
export function parseAddress(text: string): Address | undefined {
  const [, ipv6, name, digits] = /^(?:(?:\[([0-9a-fA-F:.]+)\]|([\w.-]*)):)?(\d{1,5})$/.exec(text) ?? [];
  const port = Number(digits);
  return port <= 65535 ? { host: ipv6 || name || "127.0.0.1", port } : undefined;
}
