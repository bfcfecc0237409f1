import type { Resolved, RuleSettings } from "@chancery/gateway-api";
import { type Message, pack } from "@chancery/proto";
import { cidrRange, inBothSpellings } from "../address.ts";
import type { RouteFilter } from "../filters/route-filters.ts";

type Principal = Message<"envoy.config.rbac.v3.Principal">;
type Lists = readonly Resolved["sourceAccess"][];

/** `remote_ip` is the client's, as far as PROXY protocol and trusted proxies tell it. */
const within = (ranges: readonly string[]): Principal => ({
  or_ids: { ids: inBothSpellings(ranges).map((range) => ({ remote_ip: cidrRange(range) })) },
});

const rulesOf = (lists: Lists): Message<"envoy.config.rbac.v3.RBAC"> => ({
  action: "DENY",
  policies: {
    "source-access": {
      permissions: [{ any: true }],
      principals: lists.flatMap(({ allow, deny }) => [
        ...(deny ? [within(deny)] : []),
        ...(allow ? [{ not_id: within(allow) }] : []),
      ]),
    },
  },
});

export const sourceAccessFilter = ({ sourceAccess }: RuleSettings): RouteFilter | undefined =>
  sourceAccess && {
    name: `source-access/${sourceAccess.map(({ hash }) => hash).join("+")}`,
    typed_config: pack("envoy.extensions.filters.http.rbac.v3.RBAC", {}),
    perHost: () =>
      pack("envoy.extensions.filters.http.rbac.v3.RBACPerRoute", { rbac: { rules: rulesOf(sourceAccess) } }),
  };
