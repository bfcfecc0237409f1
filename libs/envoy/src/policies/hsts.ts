import type { Filters, Resolved } from "@chancery/gateway-api";
import { millisecondsIn } from "@chancery/model";

export function hstsEdits({ maxAge, includeSubdomains, preload }: Resolved["hsts"]): Filters {
  const directives = [
    `max-age=${Math.floor(millisecondsIn(maxAge) / 1000)}`,
    ...(includeSubdomains ? ["includeSubDomains"] : []),
    ...(preload ? ["preload"] : []),
  ];
  const header = { name: "strict-transport-security", value: directives.join("; ") };
  return { responseHeaders: { set: [header], add: [], remove: [] } };
}
