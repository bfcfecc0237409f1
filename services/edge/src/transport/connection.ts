import type { Socket } from "node:net";
import type { Writable } from "node:stream";
import type { ConnectionInjector } from "@grpc/grpc-js";
import type { Caller } from "../admission/caller.ts";
import type { Refusal } from "../admission/refusal.ts";
import type { NoteRefusal } from "../admission/refusal-log.ts";
import { peerOf } from "./listener.ts";

/** For the last words to be read. A peer that has stopped reading would hold its connection for ever. */
const GRACE_MS = 1_000;

/** Ends a streaming call with a status, unless it has one. */
export function endCall(call: Writable, { code, details }: Pick<Refusal, "code" | "details">): void {
  if (!call.writableEnded) call.emit("error", { code, details });
}

export interface ConnectionParts {
  readonly socket: Socket;
  readonly caller: Caller;
  /** Serves this socket alone, which is how gRPC can be made to send one peer a GOAWAY. */
  readonly injector: ConnectionInjector;
  readonly retiresAt: number;
  readonly noteRefusal: NoteRefusal;
}

/** One caller's connection, and the streaming calls on it. */
export class Connection {
  readonly peer: string;
  readonly caller: Caller;
  readonly retiresAt: number;
  readonly closed: Promise<void>;
  /** Set once it is closing. */
  refusal: Refusal | undefined;
  readonly #parts: ConnectionParts;
  readonly #calls = new Set<Writable>();

  constructor(parts: ConnectionParts) {
    const { socket, injector } = parts;
    this.peer = peerOf(socket);
    this.caller = parts.caller;
    this.retiresAt = parts.retiresAt;
    this.#parts = parts;
    // An error closes the socket, and the calls hear of that.
    socket.on("error", () => {});
    this.closed = new Promise<void>((resolve) => socket.once("close", resolve)).then(() =>
      injector.destroy(),
    );
    injector.injectConnection(socket);
  }

  track(call: Writable): void {
    this.#calls.add(call);
    call.once("close", () => this.#calls.delete(call));
  }

  /** Ending only its calls would not do: Envoy would try again here, on the same edge and with the same certificate. */
  close(refusal: Refusal): void {
    if (this.refusal) return;
    const { socket, injector, noteRefusal } = this.#parts;
    this.refusal = refusal;
    noteRefusal(refusal, this.peer);
    for (const call of this.#calls) endCall(call, refusal);
    // After the status, which a client would otherwise lose with a call that it has only just begun.
    setImmediate(() => injector.destroy());
    const impatience = setTimeout(() => socket.destroy(), GRACE_MS);
    void this.closed.then(() => clearTimeout(impatience));
  }
}
