import type { Socket } from "node:net";
import type { Rulings } from "@chancery/store";
import { now } from "@chancery/telemetry";
import {
  logVerbosity,
  Server,
  ServerCredentials,
  type ServerDuplexStream,
  type ServerUnaryCall,
  type ServerWritableStream,
  type sendUnaryData,
  setLogVerbosity,
} from "@grpc/grpc-js";
import type { Caller } from "../admission/caller.ts";
import { refusalByHub, refusalToConnect } from "../admission/policy.ts";
import { Refusal } from "../admission/refusal.ts";
import type { NoteRefusal } from "../admission/refusal-log.ts";
import { Connection, endCall } from "./connection.ts";
import { peerOf } from "./listener.ts";

const OPTIONS = {
  // A reconnecting proxy lists every name and version that it holds.
  "grpc.max_receive_message_length": 32 * 1024 * 1024,
  "grpc-node.max_session_memory": 256,
  // Without ADS, Envoy opens a stream for each secret.
  "grpc.max_concurrent_streams": 20_000,
  "grpc.keepalive_time_ms": 30_000,
  "grpc.keepalive_timeout_ms": 20_000,
  "grpc.enable_channelz": 0,
};

const AGED = new Refusal("age", "the connection has reached its age; connect again");
const GONE = new Refusal("stopping", "the connection has closed");

export type Call = ServerDuplexStream<Buffer, Buffer>;
export type Watch = ServerWritableStream<Buffer, Buffer>;

const asIs = (bytes: Buffer): Buffer => bytes;

/** Serves methods as raw messages, so that a response is never encoded per proxy, and only to admitted callers. */
export class GrpcServer {
  readonly #server: Server;
  /** By peer, which is all that a call tells of its connection. */
  readonly #connections = new Map<string, Connection>();
  readonly #maxAgeMs: number;
  readonly #rulings: Rulings;
  readonly #noteRefusal: NoteRefusal;

  constructor(maxConnectionAgeMs: number, rulings: Rulings, noteRefusal: NoteRefusal) {
    // It would print failures that it also returns, and not as JSON.
    if (!process.env.GRPC_VERBOSITY) setLogVerbosity(logVerbosity.NONE);
    this.#server = new Server(OPTIONS);
    this.#maxAgeMs = maxConnectionAgeMs;
    this.#rulings = rulings;
    this.#noteRefusal = noteRefusal;
  }

  get connections(): Connection[] {
    return [...this.#connections.values()];
  }

  /** `answer` throws a gRPC status to refuse. */
  unary(path: string, answer: (request: Buffer, caller: Caller) => Uint8Array): void {
    const handler = (call: ServerUnaryCall<Buffer, Buffer>, reply: sendUnaryData<Buffer>) => {
      const connection = this.#admit(call.getPeer());
      if (connection instanceof Refusal) return reply(connection);
      try {
        reply(null, Buffer.from(answer(call.request, connection.caller)));
      } catch (error) {
        reply(error as Error);
      }
    };
    this.#server.register(path, handler, asIs, asIs, "unary");
  }

  serverStream(path: string, onCall: (call: Watch, connection: Connection) => void): void {
    this.#server.register(path, this.#tracked(onCall), asIs, asIs, "serverStream");
  }

  bidi(path: string, onCall: (call: Call, connection: Connection) => void): void {
    this.#server.register(path, this.#tracked(onCall), asIs, asIs, "bidi");
  }

  /** Takes over a socket whose TLS, if any, has been dealt with. */
  accept(socket: Socket, caller: Caller): void {
    const peer = peerOf(socket);
    // One port can dial two of our addresses, and its calls could then be taken for each other's.
    if (socket.remoteAddress === undefined || this.#connections.has(peer)) {
      socket.destroy();
      return;
    }
    const connection = new Connection({
      socket,
      caller,
      injector: this.#server.createConnectionInjector(ServerCredentials.createInsecure()),
      retiresAt: now() + this.#maxAgeMs * (1 - Math.random() / 2),
      noteRefusal: this.#noteRefusal,
    });
    this.#connections.set(peer, connection);
    void connection.closed.then(() => this.#connections.delete(peer));
  }

  /** Closes each connection that is old, or whose certificate has expired. */
  review(): void {
    const time = now();
    for (const connection of this.#connections.values()) {
      const refusal = refusalToConnect(connection.caller, time);
      if (refusal || time >= connection.retiresAt) connection.close(refusal ?? AGED);
    }
  }

  /** Closes each connection that the rulings no longer allow. */
  enforceRulings(): void {
    for (const connection of this.#connections.values()) {
      const refusal = refusalByHub(connection.caller, this.#rulings);
      if (refusal) connection.close(refusal);
    }
  }

  #admit(peer: string): Connection | Refusal {
    const connection = this.#connections.get(peer);
    if (!connection) return GONE;
    const refusal =
      refusalToConnect(connection.caller, now()) ?? refusalByHub(connection.caller, this.#rulings);
    if (refusal) connection.close(refusal);
    return connection.refusal ?? connection;
  }

  #tracked<C extends Call | Watch>(onCall: (call: C, connection: Connection) => void): (call: C) => void {
    return (call) => {
      const connection = this.#admit(call.getPeer());
      if (connection instanceof Refusal) return endCall(call, connection);
      connection.track(call);
      onCall(call, connection);
    };
  }
}
