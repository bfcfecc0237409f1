import { promisify } from "node:util";
import { decode, encode } from "@chancery/proto";
import { Server, ServerCredentials } from "@grpc/grpc-js";

const PATH = "/envoy.service.discovery.v3.AggregatedDiscoveryService/DeltaAggregatedResources";
const asIs = (bytes) => bytes;

/** Delta ADS for one proxy. `held` is a Map of encoded resources for each type URL. Gives how to change one. */
export async function serveAds(address, held) {
  const asked = new Map();
  let [stream, sent] = [undefined, 0];

  function send(type_url, names) {
    const version = `${++sent}`;
    const resources = names
      .filter((name) => held[type_url].has(name))
      .map((name) => ({ name, version, resource: { type_url, value: held[type_url].get(name) } }));
    const response = { type_url, nonce: version, resources };
    stream.write(Buffer.from(encode("envoy.service.discovery.v3.DeltaDiscoveryResponse", response)));
  }

  function answer(bytes) {
    const request = decode("envoy.service.discovery.v3.DeltaDiscoveryRequest", bytes);
    const { type_url, error_detail, resource_names_subscribe: names = [] } = request;
    if (error_detail) console.error(`NACK: ${error_detail.message}`);
    if (!asked.has(type_url)) {
      const isWildcard = names.every((name) => name === "*");
      asked.set(type_url, new Set(isWildcard ? ["*"] : []));
      if (isWildcard) return send(type_url, [...held[type_url].keys()]);
    }
    for (const name of names) asked.get(type_url).add(name);
    if (names.length > 0) send(type_url, names);
  }

  const server = new Server({ "grpc.max_receive_message_length": -1 });
  const open = (call) => {
    stream = call.on("data", answer);
  };
  server.register(PATH, open, asIs, asIs, "bidi");
  await promisify(server.bindAsync.bind(server))(address, ServerCredentials.createInsecure());

  return (type_url, name, bytes) => {
    held[type_url].set(name, bytes);
    if (asked.get(type_url)?.has(name) || asked.get(type_url)?.has("*")) send(type_url, [name]);
  };
}
