import { type EventEmitter, once } from "node:events";
import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { WebSocket } from "ws";
import { CLIENT_TIMEOUT, isSecure, requestOptions, type Target } from "./target.ts";

/** A long-lived connection to one of the kit's backends. It never reconnects. */
export interface Held {
  /** Rejects unless new data arrives on it now. */
  assertAlive(): Promise<void>;
  close(): void;
}

export async function holdWebSocket(target: Target): Promise<Held> {
  const { protocol, host, port, path, ...options } = await requestOptions(target);
  const url = `${protocol ?? "http:"}//${host}:${port}${path}`;
  const socket = new WebSocket(url, {
    ...options,
    handshakeTimeout: CLIENT_TIMEOUT,
  } as http.ClientRequestArgs);
  const next = watch("The WebSocket", socket);
  await once(socket, "open");
  return {
    assertAlive() {
      socket.send("still there?");
      return next("message");
    },
    close: () => socket.terminate(),
  };
}

export async function holdStream(target: Target): Promise<Held> {
  const options = await requestOptions({
    ...target,
    headers: { accept: "text/event-stream", ...target.headers },
  });
  const request = (isSecure(target) ? https : http).get({ ...options, agent: false });
  const next = watch("The stream", request);
  const close = () => void request.destroy();
  try {
    const signal = AbortSignal.timeout(CLIENT_TIMEOUT);
    const [response] = (await once(request, "response", { signal })) as [IncomingMessage];
    if (response.statusCode !== 200) throw new Error(`The stream was answered with ${response.statusCode}`);
    response.on("data", () => request.emit("chunk"));
    // The first chunk may have been on its way before the question was asked.
    return { assertAlive: () => next("chunk").then(() => next("chunk")), close };
  } catch (error) {
    close();
    throw error;
  }
}

/** Gives a function that waits for an event, and rejects if the connection has ended or stays silent. */
function watch(what: string, connection: EventEmitter): (event: string) => Promise<void> {
  const ended = new Promise<string>((resolve) => {
    connection.on("error", (error) => resolve(`failed: ${error.message}`));
    connection.on("close", () => resolve("was closed"));
  });
  return async (event) => {
    const arrival = once(connection, event, { signal: AbortSignal.timeout(CLIENT_TIMEOUT) }).then(
      () => undefined,
      () => `was silent for ${CLIENT_TIMEOUT} ms`,
    );
    const problem = await Promise.race([ended, arrival]);
    if (problem) throw new Error(`${what} ${problem}`);
  };
}
