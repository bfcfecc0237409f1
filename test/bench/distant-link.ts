import { connect, createServer, type Socket } from "node:net";
import { freePort, listen } from "../kit/network/ports.ts";

/** A TCP relay that holds everything back by so many milliseconds each way. */
export async function startDistantLink(target: { address: string; port: number }, oneWay: number) {
  function carry(from: Socket, to: Socket) {
    from.on("data", (chunk) => setTimeout(() => to.write(chunk), oneWay));
    from.on("close", () => setTimeout(() => to.destroy(), oneWay));
    from.on("error", () => {});
  }
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: target.address, port: target.port, noDelay: true });
    carry(near, far);
    carry(far, near);
  });
  const port = await listen(server, target.address, await freePort());
  return { address: target.address, port, stop: () => void server.close() };
}
