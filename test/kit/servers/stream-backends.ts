// Backends that answer whatever they are sent with their name.
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { createServer, type Socket } from "node:net";
import tls from "node:tls";
import { freePort, listen } from "../network/ports.ts";
import { hostAddress } from "../network/private-network.ts";

export interface StreamBackend {
  name: string;
  address: string;
  port: number;
  protocol: "TCP" | "UDP";
  stop(): void;
}

/** It speaks TLS if it is given a certificate. */
export async function startTcpBackend(
  name: string,
  leaf?: { cert: string; key: string },
): Promise<StreamBackend> {
  const sockets = new Set<Socket>();
  function serve(socket: Socket) {
    sockets.add(socket);
    socket.on("data", () => socket.write(name));
    socket.on("error", () => {}).on("close", () => sockets.delete(socket));
  }
  const server = leaf ? tls.createServer({ cert: leaf.cert, key: leaf.key }, serve) : createServer(serve);
  const port = await listen(server, hostAddress, await freePort());
  function stop() {
    server.close();
    for (const socket of sockets) socket.destroy();
  }
  return { name, address: hostAddress, port, protocol: "TCP", stop };
}

/** Its answer is padded to the size of the question. */
export async function startUdpBackend(name: string): Promise<StreamBackend> {
  const socket = createSocket("udp4");
  socket.on("message", ({ length }, from) => socket.send(name.padEnd(length), from.port, from.address));
  await once(socket.bind(0, hostAddress), "listening");
  return {
    name,
    address: hostAddress,
    port: socket.address().port,
    protocol: "UDP",
    stop: () => void socket.close(),
  };
}
