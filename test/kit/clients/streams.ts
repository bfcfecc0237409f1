// Clients of the backends in servers/stream-backends.ts.
import { createSocket } from "node:dgram";
import { on, once } from "node:events";
import type { Socket } from "node:net";
import { CLIENT_TIMEOUT, dialTcp, dialTls, isSecure, type Target } from "./target.ts";

export interface Conversation {
  /** Gives the name of the backend that echoed it, and rejects if the connection has ended or stays silent. */
  ask(): Promise<string>;
  close(): void;
}

export async function converse(target: Target): Promise<Conversation> {
  const socket: Socket = await (isSecure(target) ? dialTls(target, []) : dialTcp(target));
  const replies = on(
    socket.on("error", () => {}),
    "data",
    { close: ["close"] },
  );
  return {
    async ask() {
      const deadline = setTimeout(() => socket.destroy(new Error("No reply in time")), CLIENT_TIMEOUT);
      socket.write("?");
      const { done, value } = await replies.next().finally(() => clearTimeout(deadline));
      if (done) throw new Error("The connection was closed");
      return String(value[0]);
    },
    close: () => void socket.destroy(),
  };
}

/** Over a connection of its own. */
export async function askOnce(target: Target): Promise<string> {
  const conversation = await converse(target);
  return conversation.ask().finally(conversation.close);
}

/** From a port of its own, and so in a new session. Gives undefined if nothing comes back. */
export async function askByDatagram(
  { address, port }: Target,
  { size = 1, patience = 1000 } = {},
): Promise<string | undefined> {
  const socket = createSocket("udp4");
  socket.send(Buffer.alloc(size), port, address);
  return once(socket, "message", { signal: AbortSignal.timeout(patience) })
    .then(
      ([reply]) => String(reply).trimEnd(),
      () => undefined,
    )
    .finally(() => socket.close());
}
