import { createSocket, type Socket as UdpSocket } from "node:dgram";
import { connect, createServer, type Socket } from "node:net";

export interface Endpoint {
  address: string;
  port: number;
}

/** Sends each connection or flow that arrives `at` to the endpoint that `choose` gives. Returns how to stop. */
export type Forwarder = (
  at: Endpoint,
  choose: () => Endpoint | undefined,
  fail: (error: Error) => void,
) => () => void;

const UDP_IDLE = 30_000;

export const forwardTcp: Forwarder = (at, choose, fail) => {
  const options = { allowHalfOpen: true, noDelay: true };
  const clients = new Set<Socket>();
  const server = createServer(options, (client) => {
    const to = choose();
    if (!to) return void client.resetAndDestroy();
    const upstream = connect({ host: to.address, port: to.port, ...options });
    clients.add(client);
    client.on("close", () => clients.delete(client) && upstream.destroy());
    client.on("error", () => upstream.destroy()).pipe(upstream);
    upstream.on("error", () => client.destroyed || client.resetAndDestroy()).pipe(client);
  });
  server.on("error", fail).listen(at.port, at.address);
  return () => {
    server.close();
    for (const client of clients) client.destroy();
  };
};

export const forwardUdp: Forwarder = (at, choose, fail) => {
  const flows = new Map<string, { to: Endpoint; socket: UdpSocket; idle: NodeJS.Timeout }>();
  function end(key: string) {
    clearTimeout(flows.get(key)?.idle);
    flows.get(key)?.socket.close();
    flows.delete(key);
  }

  const server = createSocket("udp4", (datagram, client) => {
    const key = `${client.address}:${client.port}`;
    let flow = flows.get(key);
    if (!flow) {
      const to = choose();
      if (!to) return;
      const socket = createSocket("udp4", (reply) => server.send(reply, client.port, client.address));
      flow = { to, socket: socket.on("error", fail), idle: setTimeout(end, UDP_IDLE, key) };
      flows.set(key, flow);
    }
    flow.idle.refresh();
    flow.socket.send(datagram, flow.to.port, flow.to.address);
  });
  server.on("error", fail).bind(at.port, at.address);
  return () => {
    server.close();
    for (const key of flows.keys()) end(key);
  };
};
