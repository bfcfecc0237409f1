import type { Filters, HeaderEdits } from "@chancery/gateway-api";
import type { Message } from "@chancery/proto";

type HeaderOption = Message<"envoy.config.core.v3.HeaderValueOption">;

const options = (headers: HeaderEdits["set"], action: HeaderOption["append_action"]): HeaderOption[] =>
  headers.map(({ name, value }) => ({
    // Envoy reads a value as a format string, in which %...% is a command.
    header: { key: name, value: value.replaceAll("%", "%%") },
    append_action: action,
    keep_empty_value: true,
  }));

const additions = (edits: HeaderEdits | undefined) =>
  edits && [
    ...options(edits.set, "OVERWRITE_IF_EXISTS_OR_ADD"),
    ...options(edits.add, "APPEND_IF_EXISTS_OR_ADD"),
  ];

export const headerEdits = ({
  requestHeaders,
  responseHeaders,
}: Filters): Message<"envoy.config.route.v3.Route"> => ({
  request_headers_to_add: additions(requestHeaders),
  request_headers_to_remove: requestHeaders?.remove,
  response_headers_to_add: additions(responseHeaders),
  response_headers_to_remove: responseHeaders?.remove,
});
