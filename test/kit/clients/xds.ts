import { decode, encode, type Message, typeUrlOf } from "@chancery/proto";
import type { StatusObject } from "@grpc/grpc-js";
import type { Json } from "../json.ts";
import { asIs, dial, type GrpcTls } from "./grpc.ts";

const MESSAGES = {
  listener: "envoy.config.listener.v3.Listener",
  routes: "envoy.config.route.v3.RouteConfiguration",
  cluster: "envoy.config.cluster.v3.Cluster",
  endpoints: "envoy.config.endpoint.v3.ClusterLoadAssignment",
  secret: "envoy.extensions.transport_sockets.tls.v3.Secret",
} as const;

const ADS = "discovery.v3.AggregatedDiscoveryService";
const DELTA_REQUEST = "envoy.service.discovery.v3.DeltaDiscoveryRequest";
const SOTW_REQUEST = "envoy.service.discovery.v3.DiscoveryRequest";

export type XdsType = keyof typeof MESSAGES;

export type XdsRequest = Message<typeof DELTA_REQUEST> & Message<typeof SOTW_REQUEST>;

export interface XdsResponse {
  type: XdsType;
  nonce: string;
  version: string;
  /** Only the delta form gives each a version. */
  resources: { name: string; version?: string; message: Json }[];
  removed: string[];
}

export interface XdsOptions {
  xds: { address: string; port: number };
  fleet: string;
  node?: string;
  sotw?: boolean;
  /** The cluster that it claims to run in. */
  region?: string;
  tls?: GrpcTls;
  /** Another than ADS, such as `secret.v3.SecretDiscoveryService/DeltaSecrets`. */
  method?: string;
  /** Gives the text of a NACK, or nothing for an ACK. */
  judge?: (response: XdsResponse) => string | undefined;
}

export interface XdsClient {
  /** Every response so far. Each has been answered. */
  readonly responses: XdsResponse[];
  readonly ended: Promise<StatusObject>;
  /** With no names, a wildcard. `fields` go into the request as they are. */
  subscribe(type: XdsType, names?: string[], fields?: XdsRequest): void;
  /** Takes no more from the stream, so that flow control soon holds the server back. */
  stopReading(): void;
  resumeReading(): void;
  stop(): void;
}

/** One ADS stream on a connection of its own. It shares no protocol code with the edge. */
export function openXds(options: XdsOptions): XdsClient {
  const { xds, fleet, node = "raw-client", sotw, region, tls, judge } = options;
  const { method = `${ADS}/${sotw ? "Stream" : "Delta"}AggregatedResources` } = options;
  const client = dial(xds, tls);
  const call = client.makeBidiStreamRequest(`/envoy.service.${method}`, asIs, asIs);
  const responses: XdsResponse[] = [];
  /** What the state-of-the-world form repeats in every request. */
  const standing: Partial<Record<XdsType, XdsRequest>> = {};
  let introduction: XdsRequest = {
    node: { id: node, cluster: fleet, ...(region && { locality: { region } }) },
  };

  function send(type: XdsType, fields: XdsRequest) {
    const request = { ...introduction, type_url: typeUrlOf(MESSAGES[type]), ...standing[type], ...fields };
    introduction = {};
    call.write(Buffer.from(encode(sotw ? SOTW_REQUEST : DELTA_REQUEST, request)));
  }

  call.on("data", (bytes: Buffer) => {
    const response = sotw ? readSotw(bytes) : readDelta(bytes);
    const { type, nonce: response_nonce, version } = response;
    const message = judge?.(response);
    responses.push(response);
    if (sotw)
      standing[type] = { ...standing[type], response_nonce, ...(!message && { version_info: version }) };
    send(type, { response_nonce, ...(message && { error_detail: { code: 13, message } }) });
  });
  // The status says the same.
  call.on("error", () => {});

  return {
    responses,
    ended: new Promise((resolve) => call.on("status", resolve)),
    subscribe(type, names = [], fields = {}) {
      if (sotw) standing[type] = { ...standing[type], resource_names: names };
      send(type, { resource_names_subscribe: names, ...fields });
    },
    stopReading: () => void call.pause(),
    resumeReading: () => void call.resume(),
    stop() {
      call.cancel();
      client.close();
    },
  };
}

function typeAt(url: string | undefined): XdsType {
  const type = (Object.keys(MESSAGES) as XdsType[]).find((one) => typeUrlOf(MESSAGES[one]) === url);
  if (!type) throw new Error(`The server sent ${url}`);
  return type;
}

function unpack({ type_url, value = new Uint8Array() }: Message<"google.protobuf.Any"> = {}) {
  const message: Json = decode(MESSAGES[typeAt(type_url)], value);
  return { name: message.name ?? message.cluster_name, message };
}

function readSotw(bytes: Buffer): XdsResponse {
  const response = decode("envoy.service.discovery.v3.DiscoveryResponse", bytes);
  const { type_url, nonce = "", version_info: version = "", resources = [] } = response;
  return { type: typeAt(type_url), nonce, version, resources: resources.map(unpack), removed: [] };
}

function readDelta(bytes: Buffer): XdsResponse {
  const response = decode("envoy.service.discovery.v3.DeltaDiscoveryResponse", bytes);
  const {
    type_url,
    nonce = "",
    system_version_info: version = "",
    removed_resources: removed = [],
  } = response;
  const resources = (response.resources ?? []).map((one) => ({
    ...unpack(one.resource),
    version: one.version,
  }));
  return { type: typeAt(type_url), nonce, version, resources, removed };
}
