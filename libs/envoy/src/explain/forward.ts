import type { Message } from "@chancery/proto";
import { fractionOf } from "../routes/chance.ts";
import { destinationOf, namesOf, percent, weightOf } from "./destination.ts";
import type { Destination, Journey, Resources } from "./journey.ts";

type RouteAction = Message<"envoy.config.route.v3.RouteAction">;

function failuresIn(destinations: readonly Destination[]): string[] {
  const failing = destinations.filter(({ status }) => status !== undefined);
  return [
    { why: "a backend is unresolved", some: failing.filter(({ services }) => services.length === 0) },
    { why: "a backend has no ready endpoint", some: failing.filter(({ services }) => services.length > 0) },
  ].flatMap(({ why, some }) =>
    some[0]
      ? `${percent(weightOf(some) / weightOf(destinations))} of requests get ${some[0].status}, since ${why}`
      : [],
  );
}

const mirrorsIn = ({ request_mirror_policies: mirrors = [] }: RouteAction, resources: Resources): string[] =>
  mirrors.map(
    ({ cluster = "", runtime_fraction }) =>
      `${percent(fractionOf(runtime_fraction))} of requests are copied to ${namesOf([destinationOf(cluster, 1, resources)])}`,
  );

function retriesIn({ retry_policy: policy }: RouteAction): string[] {
  if (!policy?.retry_back_off) return [];
  const conditions = policy.retry_on?.split(",") ?? [];
  const unsent = conditions.includes("connect-failure") ? ["no connection"] : [];
  const failures = conditions.includes("reset") ? ["no answer"] : unsent;
  const causes = [...(policy.retriable_status_codes ?? []), ...failures].join(" or ");
  if (!causes) return [];
  return [`a request that gets ${causes} is tried up to ${1 + (policy.num_retries?.value ?? 0)} times`];
}

export function forwarded(action: RouteAction, receives: string | undefined, resources: Resources): Journey {
  const shares = action.weighted_clusters?.clusters ?? [{ name: action.cluster, weight: { value: 1 } }];
  const ifUnresolved = action.cluster_not_found_response_code === "INTERNAL_SERVER_ERROR" ? 500 : 503;
  const destinations = shares.map(({ name = "", weight }) => ({
    ...destinationOf(name, weight?.value ?? 0, resources, ifUnresolved),
    receives,
  }));
  const working = destinations.filter(({ status }) => status === undefined);
  if (working.length === 0) {
    const summary = `Answered with 503: ${namesOf(destinations)} has no ready endpoint.`;
    return { outcome: "no-endpoints", status: 503, summary, destinations };
  }
  const clauses = [
    `Forwarded to ${namesOf(working)}${receives ? ` as ${receives}` : ""}`,
    ...failuresIn(destinations),
    ...mirrorsIn(action, resources),
    ...retriesIn(action),
  ];
  return { outcome: "forwarded", summary: `${clauses.join("; ")}.`, destinations };
}
