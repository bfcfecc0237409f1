import { isFleetName } from "@chancery/model";
import { describeError, type Logger, now } from "@chancery/telemetry";
import {
  decodeRequest,
  encodeResponse,
  LimitError,
  type Request,
  type ResourceType,
  Session,
  type Variant,
} from "@chancery/xds";
import { type ServerDuplexStream, status } from "@grpc/grpc-js";
import type { Fleet, Member } from "./fleet.ts";

export type Call = ServerDuplexStream<Buffer, Buffer>;

export interface StreamOptions {
  readonly variant: Variant;
  /** The type of a single-type service. */
  readonly only: ResourceType | undefined;
  readonly fleetNamed: (name: string) => Fleet;
  readonly log: Logger;
}

const FIRST_REQUEST_DEADLINE_MS = 30_000;
const MAX_NODE_ID_LENGTH = 256;

/** Joins one gRPC call to its fleet and its session. */
export class ProxyStream {
  readonly #call: Call;
  readonly #options: StreamOptions;
  #joined: { fleet: Fleet; member: Member } | undefined;
  #deadline: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(call: Call, options: StreamOptions) {
    this.#call = call;
    this.#options = options;
    this.#deadline = setTimeout(
      () => this.end(status.DEADLINE_EXCEEDED, "no request came; name the fleet in node.cluster"),
      FIRST_REQUEST_DEADLINE_MS,
    );
    call.on("data", (bytes: Buffer) => this.#receive(bytes));
    call.on("drain", () => this.#flush());
    call.on("end", () => this.end(status.OK, ""));
    for (const event of ["cancelled", "close", "error"]) call.on(event, () => this.#leave());
  }

  end(code: status, details: string): void {
    if (this.#closed) return;
    this.#leave();
    if (code === status.OK) this.#call.end();
    else this.#call.emit("error", { code, details });
  }

  #receive(bytes: Buffer): void {
    this.#guarded(() => {
      const request = decodeRequest(this.#options.variant, bytes, this.#options.only);
      this.#joined ??= this.#join(request);
      this.#joined.member.session.receive(request);
    });
    this.#flush();
  }

  #join({ node }: Request): { fleet: Fleet; member: Member } {
    if (!node || !isFleetName(node.cluster)) {
      throw new Error("node.cluster must name a fleet, such as <cluster>.<namespace>.<gateway>");
    }
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
    const fleet = this.#options.fleetNamed(node.cluster);
    const member: Member = {
      node: node.id.slice(0, MAX_NODE_ID_LENGTH),
      peer: this.#call.getPeer(),
      variant: this.#options.variant,
      openedAt: now(),
      session: new Session(this.#options.variant, fleet.snapshot, (reply) => fleet.onReply(member, reply)),
      flush: () => this.#flush(),
    };
    fleet.join(member);
    return { fleet, member };
  }

  /** Responses are made only as the transport takes them, so a slow proxy costs names, not bytes. */
  #flush(): void {
    this.#guarded(() => {
      while (!this.#call.writableNeedDrain) {
        const response = this.#joined?.member.session.nextResponse();
        if (!response) return;
        this.#call.write(encodeResponse(this.#options.variant, response));
      }
    });
  }

  /** What one client sends can end only its own stream. */
  #guarded(work: () => void): void {
    if (this.#closed) return;
    try {
      work();
    } catch (err) {
      this.#options.log.warn(
        { err, peer: this.#call.getPeer(), node: this.#joined?.member.node },
        "ended a stream",
      );
      this.end(
        err instanceof LimitError ? status.RESOURCE_EXHAUSTED : status.INVALID_ARGUMENT,
        describeError(err),
      );
    }
  }

  #leave(): void {
    if (this.#closed) return;
    this.#closed = true;
    clearTimeout(this.#deadline);
    this.#joined?.fleet.leave(this.#joined.member);
  }
}
