import { connect } from "node:http2";
import { decode, encode, splitFields } from "@chancery/proto";

const PATH = "/envoy.service.discovery.v3.AggregatedDiscoveryService/DeltaAggregatedResources";
const [RESOURCES_FIELD, FRAME_HEAD] = [2, 5];
/** As Envoy's, so that flow control holds no server back. */
const WINDOW = 2 ** 24;
/** As in `chancery bootstrap`. */
const BACKOFF = { base: 250, max: 5000 };

export const deltaRequest = (fields) => encode("envoy.service.discovery.v3.DeltaDiscoveryRequest", fields);

/** Gives a function that takes a gRPC stream's chunks, and calls `onMessage` for each whole message. */
function unframing(onMessage) {
  let [chunks, size, needed] = [[], 0, FRAME_HEAD];
  return (chunk) => {
    chunks.push(chunk);
    size += chunk.length;
    while (size >= needed) {
      const bytes = chunks.length === 1 ? chunks[0] : Buffer.concat(chunks);
      chunks = [bytes];
      needed = FRAME_HEAD + bytes.readUInt32BE(1);
      if (size < needed) return;
      onMessage(bytes.subarray(FRAME_HEAD, needed));
      size -= needed;
      [chunks, needed] = [size > 0 ? [Buffer.from(bytes.subarray(needed))] : [], FRAME_HEAD];
    }
  };
}

function framed(...parts) {
  const frame = Buffer.concat([Buffer.alloc(FRAME_HEAD), ...parts]);
  frame.writeUInt32BE(frame.length - FRAME_HEAD, 1);
  return frame;
}

/**
 * Speaks delta ADS on a connection of its own, ACKs everything, and comes back as Envoy does. It decodes no resource,
 * since it shares the machine with what is measured. `wanted` has the encoded request and the count for each type.
 */
export function simulateProxy({ url, tlsOptions, node, wanted, onCurrent, onResponse }, attempt = 0) {
  const session = connect(url, { ...tlsOptions, settings: { initialWindowSize: WINDOW } });
  const headers = { ":method": "POST", ":path": PATH, "content-type": "application/grpc", te: "trailers" };
  const stream = session.request(headers);
  let lacking = wanted.reduce((sum, { count }) => sum + count, 0);

  function answer(bytes) {
    const fields = splitFields(bytes);
    const others = fields.filter(({ id }) => id !== RESOURCES_FIELD).map((field) => field.bytes);
    const { type_url, nonce } = decode(
      "envoy.service.discovery.v3.DeltaDiscoveryResponse",
      Buffer.concat(others),
    );
    const wasLacking = lacking > 0;
    const resources = fields.length - others.length;
    lacking -= resources;
    attempt = 0;
    stream.write(framed(deltaRequest({ type_url, response_nonce: nonce })));
    if (!wasLacking) onResponse(bytes, resources);
    else if (lacking <= 0) onCurrent();
  }

  session.on("connect", () => session.setLocalWindowSize(WINDOW));
  // Every fault also closes the stream.
  for (const part of [session, stream]) part.on("error", () => {});
  stream.on("data", unframing(answer));
  stream.on("end", () => stream.close());
  stream.on("close", () => {
    session.destroy();
    const delay = Math.random() * Math.min(BACKOFF.base * 2 ** attempt, BACKOFF.max);
    setTimeout(simulateProxy, delay, { url, tlsOptions, node, wanted, onCurrent, onResponse }, attempt + 1);
  });
  for (const [index, { request }] of wanted.entries())
    stream.write(index === 0 ? framed(deltaRequest({ node }), request) : framed(request));
}
