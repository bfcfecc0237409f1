import { createServer, type IncomingMessage } from "node:http";
import { promisify } from "node:util";
import { Server, ServerCredentials, type sendUnaryData } from "@grpc/grpc-js";
import protobuf from "protobufjs";
import { freePort } from "../kit/index.ts";
import { listen } from "../kit/network/ports.ts";

const address = "127.0.0.1";

/** Serves `jwks` at /jwks. Elsewhere it answers with the status that the cookie `verdict` names, or else with 401. */
export async function startAuthService(jwks: string) {
  const asked: IncomingMessage[] = [];
  const server = createServer({ keepAliveTimeout: 0 }, (request, response) => {
    asked.push(request);
    if (request.url === "/jwks") return void response.end(jwks);
    const verdict = /verdict=(\w+)/.exec(request.headers.cookie ?? "")?.[1] ?? "401";
    if (verdict === "never") return;
    response.writeHead(Number(verdict), {
      "x-user": "ada",
      "x-groups": ["one", "two"],
      "x-unlisted": "yes",
      "www-authenticate": "Bearer",
      "set-cookie": ["a=1", "b=2"],
    });
    response.end("the service's words");
  });
  const port = await listen(server, address, await freePort());
  return { address, port, asked, stop: () => server.close().closeAllConnections() };
}

const CheckResponse = protobuf
  .parse(`syntax = "proto3";
    message CheckResponse { Status status = 1; Ok ok = 3; }
    message Status { int32 code = 1; }
    message Ok { repeated Option headers = 2; }
    message Option { Header header = 1; }
    message Header { string key = 1; string value = 2; }`)
  .root.lookupType("CheckResponse");

/** Envoy's `ext_authz` service. It admits a request that says "open-sesame" anywhere, as the user grace. */
export async function startGrpcAuthService() {
  const server = new Server();
  const check = ({ request }: { request: Buffer }, reply: sendUnaryData<object>) =>
    reply(
      null,
      request.includes("open-sesame")
        ? { status: {}, ok: { headers: [{ header: { key: "x-user", value: "grace" } }] } }
        : { status: { code: 7 } },
    );
  const serialize = (response: object) => Buffer.from(CheckResponse.encode(response).finish());
  server.register("/envoy.service.auth.v3.Authorization/Check", check, serialize, (bytes) => bytes, "unary");
  const bind = promisify(server.bindAsync.bind(server));
  const port = await bind(`${address}:${await freePort()}`, ServerCredentials.createInsecure());
  return { address, port, stop: () => server.forceShutdown() };
}
