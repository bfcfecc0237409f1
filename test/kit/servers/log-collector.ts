import { promisify } from "node:util";
import { Server, ServerCredentials, type ServerUnaryCall, type sendUnaryData } from "@grpc/grpc-js";
import protobuf from "protobufjs";
import type { Json } from "../json.ts";
import { freePort } from "../network/ports.ts";

/** As much of OTLP's request as the tests read. */
const REQUEST = protobuf
  .parse(`syntax = "proto3";
    message Request { repeated ResourceLogs resources = 1; }
    message ResourceLogs { Resource resource = 1; repeated ScopeLogs scopes = 2; }
    message Resource { repeated KeyValue attributes = 1; }
    message ScopeLogs { repeated LogRecord records = 2; }
    message LogRecord { Value body = 5; repeated KeyValue attributes = 6; }
    message KeyValue { string key = 1; Value value = 2; }
    message Value { string text = 1; }`)
  .root.lookupType("Request");

export interface LogEntry {
  service: string | undefined;
  body: string | undefined;
  attributes: Record<string, string>;
}

const toRecord = (attributes: Json[]) =>
  Object.fromEntries(attributes.map(({ key, value }) => [key, value.text]));

/** Takes logs as OTLP over gRPC, which Jaeger does not. */
export async function startLogCollector() {
  const entries: LogEntry[] = [];
  function take({ request }: ServerUnaryCall<Json, Buffer>, done: sendUnaryData<Buffer>) {
    for (const { resource, scopes } of request.resources) {
      const service = toRecord(resource.attributes)["service.name"];
      for (const { body, attributes } of scopes.flatMap(({ records }: Json) => records))
        entries.push({ service, body: body?.text, attributes: toRecord(attributes) });
    }
    done(null, Buffer.alloc(0));
  }
  const [server, address, port] = [new Server(), "127.0.0.1", await freePort()];
  const method = "/opentelemetry.proto.collector.logs.v1.LogsService/Export";
  server.register(
    method,
    take,
    (reply: Buffer) => reply,
    (bytes) => REQUEST.decode(bytes),
    "unary",
  );
  await promisify(server.bindAsync).call(server, `${address}:${port}`, ServerCredentials.createInsecure());
  return { address, port, entries, stop: () => server.forceShutdown() };
}
