import type { Resolved } from "@chancery/gateway-api";
import { hashOfValue } from "@chancery/model";
import { pack } from "@chancery/proto";
import type { RouteFilter } from "../../filters/route-filters.ts";
import { blankFor, slotFor } from "./slot.ts";

/** The users are the host's, so that its rules share one copy. The filter's own list admits nobody. */
export const basicAuthFilter = ({
  users,
  realm = "Restricted",
  userHeader,
}: Resolved["basicAuth"]): RouteFilter => ({
  name: `basic-auth/${hashOfValue([slotFor(users).id, realm])}`,
  typed_config: pack("envoy.extensions.filters.http.basic_auth.v3.BasicAuth", {
    users: { inline_string: "#" },
    forward_username_header: userHeader,
  }),
  perHost: () =>
    pack("envoy.extensions.filters.http.basic_auth.v3.BasicAuthPerRoute", { users: blankFor(users), realm }),
});
