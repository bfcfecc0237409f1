import type { Mirror } from "@chancery/gateway-api";
import type { Message } from "@chancery/proto";
import { clusterName } from "../names.ts";
import { chanceOf } from "../routes/chance.ts";

export const mirroring = (mirrors: readonly Mirror[]): Message<"envoy.config.route.v3.RouteAction"> => ({
  request_mirror_policies: mirrors.map(({ to, fraction }) => ({
    cluster: clusterName(to),
    ...(fraction < 1 && { runtime_fraction: chanceOf(fraction) }),
    // Or Envoy adds "-shadow" to the Host header, and the copy is no longer one.
    disable_shadow_host_suffix_append: true,
  })),
});
