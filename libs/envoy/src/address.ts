import type { Message } from "@chancery/proto";

export const socketAddress = (address: string, port: number): Message<"envoy.config.core.v3.Address"> => ({
  socket_address: { address, port_value: port },
});

/** Of an address, or a range in CIDR notation. */
export function cidrRange(text: string): Message<"envoy.config.core.v3.CidrRange"> {
  const [address = "", length = address.includes(":") ? 128 : 32] = text.split("/");
  return { address_prefix: address, prefix_len: { value: Number(length) } };
}

/** A dual-stack balancer may tell of the client 192.0.2.1 as ::ffff:192.0.2.1, which to Envoy is another address. */
export const inBothSpellings = (ranges: readonly string[]): string[] =>
  ranges.flatMap((range) => {
    const [address, length = 32] = range.split("/");
    return range.includes(":") ? range : [range, `::ffff:${address}/${96 + Number(length)}`];
  });
