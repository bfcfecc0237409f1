import { once } from "node:events";
import http from "node:http";
import http2 from "node:http2";
import https from "node:https";
import { text } from "node:stream/consumers";
import { BACKEND_HEADER } from "../servers/backend.ts";
import { request } from "./request.ts";
import { authorityOf, CLIENT_TIMEOUT, dialTcp, dialTls, isSecure, type Target } from "./target.ts";

/** One way to make request after request. */
export interface Caller {
  call(): Promise<{ status: number; backend?: string }>;
  close(): void;
}

/** Hears of a connection that the server ended or asked to end. */
type Complain = (problem: string) => void;

export const callers = {
  "http1-keep-alive": keepAliveCaller,
  "http1-new-connection": (target: Target): Caller => ({ call: () => request(target), close() {} }),
  http2: http2Caller,
} satisfies Record<string, (target: Target, complain: Complain) => Caller>;

export type Protocol = keyof typeof callers;

function keepAliveCaller(target: Target, complain: Complain): Caller {
  const agent = new (isSecure(target) ? https : http).Agent({ keepAlive: true, maxSockets: 1 });
  const watched = new WeakSet<object>();
  // The agent would replace a closed connection without a word.
  agent.on("free", (socket) => {
    if (!watched.has(socket)) socket.once("close", () => complain("the connection closed"));
    watched.add(socket);
  });
  return {
    async call() {
      const answer = await request({ ...target, agent });
      if (answer.headers.connection === "close") complain("the server sent Connection: close");
      return answer;
    },
    close: () => agent.destroy(),
  };
}

function http2Caller(target: Target, complain: Complain): Caller {
  const authority = authorityOf(target);
  let session: http2.ClientHttp2Session | undefined;

  async function open() {
    const socket = isSecure(target) ? await dialTls(target, ["h2"]) : await dialTcp(target);
    const origin = `${isSecure(target) ? "https" : "http"}://${authority}`;
    return http2
      .connect(origin, { createConnection: () => socket })
      .on("goaway", (code) => complain(`the server sent GOAWAY with code ${code}`))
      .on("error", (error) => complain(error.message))
      .on("close", () => complain("the session closed"));
  }

  return {
    async call() {
      if (!session || session.closed || session.destroyed) session = await open();
      const stream = session.request({
        ":authority": authority,
        ":path": target.path ?? "/",
        ...target.headers,
      });
      // A stream can be reset with no error event.
      const closed = once(stream, "close").then(() => [{}]);
      const deadline = setTimeout(() => stream.destroy(new Error("No reply in time")), CLIENT_TIMEOUT);
      const reply = Promise.all([Promise.race([once(stream, "response"), closed]), text(stream), closed]);
      const [[headers]] = await reply.finally(() => clearTimeout(deadline));
      if (stream.rstCode || !headers[":status"]) throw new Error(`Stream reset with code ${stream.rstCode}`);
      return { status: headers[":status"], backend: headers[BACKEND_HEADER] };
    },
    close: () => session?.destroy(),
  };
}
