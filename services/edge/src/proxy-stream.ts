import { isFleetName } from "@chancery/model";
import { lotOf } from "@chancery/store";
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
import { status } from "@grpc/grpc-js";
import { refusalToStream } from "./admission/policy.ts";
import type { Fleet, Member } from "./fleet.ts";
import type { Fleets } from "./fleets.ts";
import { type Connection, endCall } from "./transport/connection.ts";
import type { Call } from "./transport/grpc-server.ts";

export interface StreamOptions {
  readonly variant: Variant;
  /** The type of a single-type service. */
  readonly only: ResourceType | undefined;
  readonly connection: Connection;
  readonly fleets: Fleets;
  readonly log: Logger;
}

const FIRST_REQUEST_DEADLINE_MS = 30_000;
const MAX_NODE_ID_LENGTH = 256;
/** No further response is made while this much awaits the transport. */
const MAX_UNSENT_BYTES = 256 * 1024;

/** Joins one gRPC call to its fleet and its session. */
export class ProxyStream {
  readonly #call: Call;
  readonly #options: StreamOptions;
  #joined: { fleet: Fleet; member: Member } | undefined;
  #deadline: NodeJS.Timeout | undefined;
  #unsentBytes = 0;
  #closed = false;

  constructor(call: Call, options: StreamOptions) {
    this.#call = call;
    this.#options = options;
    for (const event of ["cancelled", "close", "error"]) call.on(event, () => this.#leave());
  }

  /** Until this is called nothing is read, so a stream that awaits its turn costs next to nothing. */
  begin(): void {
    if (this.#closed) return;
    this.#deadline = setTimeout(
      () => this.#end(status.DEADLINE_EXCEEDED, "no request came; name the fleet in node.cluster"),
      FIRST_REQUEST_DEADLINE_MS,
    );
    this.#call.on("data", (bytes: Buffer) => this.#receive(bytes));
    this.#call.on("end", () => this.#end(status.OK, ""));
  }

  #end(code: status, details: string): void {
    if (this.#closed) return;
    this.#leave();
    if (code === status.OK) this.#call.end();
    else endCall(this.#call, { code, details });
  }

  #receive(bytes: Buffer): void {
    this.#guarded(() => {
      const request = decodeRequest(this.#options.variant, bytes, this.#options.only);
      this.#joined ??= this.#join(request);
      this.#joined?.member.session.receive(request);
    });
    this.#flush();
  }

  /** The first request binds the stream to one fleet's snapshot, and no later one can reach beyond it. */
  #join({ node }: Request): { fleet: Fleet; member: Member } | undefined {
    const { variant, connection, fleets } = this.#options;
    const { caller, peer } = connection;
    if (!node || !isFleetName(node.cluster)) {
      throw new Error("node.cluster must name a fleet, such as <cluster>.<namespace>.<gateway>");
    }
    const refusal = refusalToStream(caller, node.cluster);
    if (refusal) {
      connection.close(refusal);
      return undefined;
    }
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
    const fleet = fleets.named(node.cluster);
    const id = node.id.slice(0, MAX_NODE_ID_LENGTH);
    const lot = lotOf(id);
    const isCanary = fleet.feed.isCanary(lot);
    const snapshot = isCanary ? fleet.feed.canarySnapshot : fleet.snapshot;
    const member: Member = {
      node: id,
      lot,
      isCanary,
      hasStandby: node.hasStandby ?? false,
      dismiss: (why) => this.#end(status.UNAVAILABLE, why),
      cluster: caller.role === "proxy" ? caller.cluster : node.region.slice(0, MAX_NODE_ID_LENGTH),
      caller,
      peer,
      variant,
      openedAt: now(),
      session: new Session(variant, snapshot, (reply) => fleet.onReply(member, reply)),
      flush: () => this.#flush(),
    };
    fleet.join(member);
    return { fleet, member };
  }

  /** Responses are made only as the transport takes them, so a slow proxy costs names, not bytes. */
  #flush(): void {
    this.#guarded(() => {
      const member = this.#joined?.member;
      while (member && this.#unsentBytes < MAX_UNSENT_BYTES) {
        const response = member.session.nextResponse();
        if (!response) return;
        this.#write(encodeResponse(member.variant, response, member.cluster));
      }
    });
  }

  #write(bytes: Buffer): void {
    const { length } = bytes;
    this.#unsentBytes += length;
    this.#call.write(bytes, () => {
      const wasHeldUp = this.#unsentBytes >= MAX_UNSENT_BYTES;
      this.#unsentBytes -= length;
      if (wasHeldUp) this.#flush();
    });
  }

  /** What one client sends can end only its own stream. */
  #guarded(work: () => void): void {
    if (this.#closed) return;
    try {
      work();
    } catch (err) {
      this.#options.log.warn(
        { err, peer: this.#options.connection.peer, node: this.#joined?.member.node },
        "ended a stream",
      );
      this.#end(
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
