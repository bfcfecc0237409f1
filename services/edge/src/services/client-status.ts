import { decode, encode, type Message } from "@chancery/proto";
import { describeError } from "@chancery/telemetry";
import { formatVersion, type Holding, typeUrlFor } from "@chancery/xds";
import { status } from "@grpc/grpc-js";
import type { Caller } from "../admission/caller.ts";
import { mayInspect } from "../admission/policy.ts";
import type { Fleet, Member } from "../fleet.ts";
import { scrub } from "../scrub.ts";
import { endCall } from "../transport/connection.ts";
import type { GrpcServer } from "../transport/grpc-server.ts";
import { CallError } from "./call-error.ts";
import { nodeFilter } from "./node-filter.ts";

const SERVICE = "/envoy.service.status.v3.ClientStatusDiscoveryService";
const RESPONSE = "envoy.service.status.v3.ClientStatusResponse";

/** An answer is made in one go, and every stream waits meanwhile. */
const MAX = { resources: 20_000, megabytes: 16 };

const STATUS = {
  accepted: { config_status: "SYNCED", client_status: "ACKED" },
  sent: { config_status: "STALE", client_status: "REQUESTED" },
  owed: { config_status: "NOT_SENT", client_status: "REQUESTED" },
  refused: { config_status: "ERROR", client_status: "NACKED" },
  absent: { config_status: "NOT_SENT", client_status: "DOES_NOT_EXIST" },
} as const;

type Entry = Message<"envoy.service.status.v3.ClientConfig.GenericXdsConfig">;

/** Serves CSDS: for each stream on this edge that the caller may see, what it wants and what it has. */
export function serveClientStatus(server: GrpcServer, fleets: ReadonlyMap<string, Fleet>): void {
  const answer = (request: Buffer, caller: Caller) => statusFor(request, caller, fleets);
  server.unary(`${SERVICE}/FetchClientStatus`, answer);
  server.bidi(`${SERVICE}/StreamClientStatus`, (call, { caller }) => {
    let isAnswering = false;
    // One answer at a time, or a caller that does not read could have many made.
    function answerNext(): void {
      const request: Buffer | null = isAnswering || !call.writable ? null : call.read();
      if (!request) return;
      isAnswering = true;
      try {
        call.write(Buffer.from(answer(request, caller)), () => {
          isAnswering = false;
          answerNext();
        });
      } catch (error) {
        const code = error instanceof CallError ? error.code : status.INVALID_ARGUMENT;
        endCall(call, { code, details: describeError(error) });
      }
    }
    call.on("readable", answerNext).on("end", () => call.end());
  });
}

function statusFor(bytes: Buffer, caller: Caller, fleets: ReadonlyMap<string, Fleet>): Uint8Array {
  if (caller.role === "stranger")
    throw new CallError(status.PERMISSION_DENIED, "ask with a proxy's certificate, or an edge's");
  const request = decode("envoy.service.status.v3.ClientStatusRequest", bytes);
  const isWanted = nodeFilter(request.node_matchers ?? []);
  const spent = { resources: 0, megabytes: 0 };

  function configOf(fleet: string, { node, cluster, session }: Member) {
    const entries = session
      .holdings(cluster)
      .map((holding) => entryOf(holding, !request.exclude_resource_contents));
    spent.resources += entries.length;
    for (const { xds_config } of entries) spent.megabytes += (xds_config?.value?.length ?? 0) / 2 ** 20;
    if (spent.resources > MAX.resources || spent.megabytes > MAX.megabytes) {
      throw new CallError(
        status.RESOURCE_EXHAUSTED,
        `an answer holds at most ${MAX.resources} resources and ${MAX.megabytes} MiB; ` +
          "name fewer nodes in node_matchers, or set exclude_resource_contents",
      );
    }
    return {
      node: { id: node, cluster: fleet, locality: { region: cluster } },
      generic_xds_configs: entries,
    };
  }

  const config = [...fleets]
    .filter(([name]) => mayInspect(caller, name))
    .flatMap(([name, { members }]) =>
      [...members].filter(({ node }) => isWanted(node)).map((member) => configOf(name, member)),
    );
  return encode(RESPONSE, { config });
}

function entryOf({ type, name, state, resource, error }: Holding, withContent: boolean): Entry {
  const version_info = resource ? formatVersion(resource.version) : "";
  return {
    type_url: typeUrlFor(type),
    name,
    version_info,
    ...STATUS[state],
    ...(resource && withContent && { xds_config: resource.redacted() }),
    ...(error !== undefined && { error_state: { details: scrub(error), version_info } }),
  };
}
