// Envoy refuses a whole listener for one operator that it does not know, so only those that are known to work pass.
// None of them reads the proxy's environment, files or secrets.

/** These take nothing in brackets. */
export const PLAIN_OPERATORS = `
  BYTES_RECEIVED BYTES_SENT CONNECTION_ID CONNECTION_TERMINATION_DETAILS DOWNSTREAM_DIRECT_REMOTE_ADDRESS
  DOWNSTREAM_DIRECT_REMOTE_ADDRESS_WITHOUT_PORT DOWNSTREAM_HANDSHAKE_DURATION DOWNSTREAM_LOCAL_ADDRESS
  DOWNSTREAM_LOCAL_ADDRESS_WITHOUT_PORT DOWNSTREAM_LOCAL_PORT DOWNSTREAM_PEER_DNS_SAN DOWNSTREAM_PEER_FINGERPRINT_256
  DOWNSTREAM_PEER_ISSUER DOWNSTREAM_PEER_SERIAL DOWNSTREAM_PEER_SUBJECT DOWNSTREAM_PEER_URI_SAN
  DOWNSTREAM_REMOTE_ADDRESS DOWNSTREAM_REMOTE_ADDRESS_WITHOUT_PORT DOWNSTREAM_REMOTE_PORT DOWNSTREAM_TLS_CIPHER
  DOWNSTREAM_TLS_SESSION_ID DOWNSTREAM_TLS_VERSION DOWNSTREAM_TRANSPORT_FAILURE_REASON DOWNSTREAM_WIRE_BYTES_RECEIVED
  DOWNSTREAM_WIRE_BYTES_SENT DURATION FILTER_CHAIN_NAME GRPC_STATUS GRPC_STATUS_NUMBER HOSTNAME LOCAL_REPLY_BODY PROTOCOL
  REQUESTED_SERVER_NAME REQUEST_DURATION REQUEST_HEADERS_BYTES REQUEST_TX_DURATION RESPONSE_CODE RESPONSE_CODE_DETAILS
  RESPONSE_DURATION RESPONSE_FLAGS RESPONSE_FLAGS_LONG RESPONSE_HEADERS_BYTES RESPONSE_TX_DURATION ROUNDTRIP_DURATION
  ROUTE_NAME STREAM_ID TRACE_ID UNIQUE_ID UPSTREAM_CLUSTER UPSTREAM_CLUSTER_RAW UPSTREAM_CONNECTION_ID
  UPSTREAM_CONNECTION_POOL_READY_DURATION UPSTREAM_HOST UPSTREAM_LOCAL_ADDRESS UPSTREAM_PROTOCOL UPSTREAM_REMOTE_ADDRESS
  UPSTREAM_REMOTE_ADDRESS_WITHOUT_PORT UPSTREAM_REMOTE_PORT UPSTREAM_REQUEST_ATTEMPT_COUNT UPSTREAM_TLS_CIPHER
  UPSTREAM_TLS_VERSION UPSTREAM_TRANSPORT_FAILURE_REASON UPSTREAM_WIRE_BYTES_RECEIVED UPSTREAM_WIRE_BYTES_SENT`
  .trim()
  .split(/\s+/);

interface Form {
  /** What may follow the operator's name. */
  readonly tail: RegExp;
  readonly example: string;
}

const HEADER: Form = { tail: /^\(:?[\w.-]+(\?:?[\w.-]+)?\)(:[1-9]\d{0,4})?$/, example: "(User-Agent)" };

const TIME: Form = {
  tail: /^(\(([\w :./,+-]|%([aAbBdeFHIjmMpsSTyYzZ]|[1-9]?f|E[1-9*]S|Ez))+\))?$/,
  example: "(%Y-%m-%dT%H:%M:%S.%3f%z)",
};

const FORMS = new Map<string, Form>([
  ...PLAIN_OPERATORS.map((name) => [name, { tail: /^$/, example: "" }] as const),
  ...["REQ", "RESP", "TRAILER", "REQUEST_HEADER", "RESPONSE_HEADER", "RESPONSE_TRAILER"].map(
    (name) => [name, HEADER] as const,
  ),
  ["START_TIME", TIME],
  ["EMIT_TIME", TIME],
  ["PATH", { tail: /^(\((WQ|NQ)\))?$/, example: "(NQ)" }],
]);

/** An escaped sign, an operator with its name and tail, or a sign that is neither. */
const DIRECTIVE = /%%|%([A-Z0-9_]+)((?:\([^)]*\))?(?::\d+)?)%|%/g;

/** What is wrong with an access log's format, and the cure. */
export function logFormatFault(format: string): string | undefined {
  for (const { 0: written, 1: name, 2: tail = "", index } of format.matchAll(DIRECTIVE)) {
    if (written === "%%") continue;
    if (!name) return `the % at character ${index + 1} starts no operator; write %% for the sign`;
    const form = FORMS.get(name);
    if (!form) return `%${name}% is not a supported operator; docs/policies.md lists them`;
    if (!form.tail.test(tail)) return `${written} is not understood; write it as in %${name}${form.example}%`;
  }
  return undefined;
}
