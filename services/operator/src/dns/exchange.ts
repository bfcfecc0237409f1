import { connect, isIPv6 } from "node:net";
import { withDeadline } from "../remote/deadline.ts";
import { RemoteFailure } from "../remote/remote-failure.ts";
import { sized } from "./wire.ts";

/** One message and its answer, over TCP. `server` is a host, with or without a port. */
export function exchange(server: string, message: Buffer, stopping: AbortSignal): Promise<Buffer> {
  const { hostname, port } = new URL(`dns://${isIPv6(server) ? `[${server}]` : server}`);
  return withDeadline(server, stopping, async (signal) => {
    const socket = connect({ host: hostname.replace(/^\[|\]$/g, ""), port: Number(port || 53), signal });
    socket.write(sized(2, message));
    // The two-byte length bounds what is read.
    let received = Buffer.alloc(0);
    for await (const chunk of socket) {
      received = Buffer.concat([received, chunk]);
      if (received.length >= 2 && received.length >= 2 + received.readUInt16BE()) return received.subarray(2);
    }
    throw new RemoteFailure(`${server} closed the connection without an answer`);
  });
}
