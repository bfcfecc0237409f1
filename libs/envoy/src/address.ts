import type { Message } from "@chancery/proto";

export const socketAddress = (address: string, port: number): Message<"envoy.config.core.v3.Address"> => ({
  socket_address: { address, port_value: port },
});
