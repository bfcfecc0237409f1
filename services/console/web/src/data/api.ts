import type { Commands, Failure, QueryOf, ResponseOf, RouteName, Routes } from "../../../src/api/index.ts";
import { type Query, withQuery } from "../shell/location.ts";
import { askForToken, authorization } from "./session.ts";

// Only types, so that the server's schemas stay out of the bundle.
export type * from "../../../src/api/index.ts";

const PATHS: { [Name in RouteName]: Routes[Name]["path"] } = {
  status: "/api/v1/status",
  latency: "/api/v1/latency",
  changes: "/api/v1/changes",
  trace: "/api/v1/traces/{traceId}",
  object: "/api/v1/object",
  fleets: "/api/v1/fleets",
  fleet: "/api/v1/fleets/{fleet}",
  proxies: "/api/v1/fleets/{fleet}/proxies",
  resources: "/api/v1/fleets/{fleet}/resources",
  resource: "/api/v1/fleets/{fleet}/resource",
  revisions: "/api/v1/fleets/{fleet}/revisions",
  diff: "/api/v1/fleets/{fleet}/diff",
  history: "/api/v1/fleets/{fleet}/history",
  historyDiff: "/api/v1/fleets/{fleet}/history/diff",
  holds: "/api/v1/fleets/{fleet}/holds",
  certificates: "/api/v1/certificates",
  cutovers: "/api/v1/cutovers",
  problems: "/api/v1/problems",
  checks: "/api/v1/checks",
  explain: "/api/v1/explain",
};

const TIMEOUT = 8_000;

/** The values come from the address bar, so it is the server that judges them. */
export type Asked<Name extends RouteName> = { [Key in keyof QueryOf<Name>]?: Query[string] };

/** `subject` fills the path's placeholder. */
export function urlOf<Name extends RouteName>(name: Name, query: Asked<Name>, subject = ""): string {
  return withQuery(PATHS[name].replace(/\{\w+\}/, encodeURIComponent(subject)), query);
}

export interface Refusal extends Failure {
  /** Absent if no answer came. */
  status?: number;
}

export type Order = "freeze" | "rollback" | "release";

/** Gives undefined if the order was taken. */
export async function tell(order: Order, body: object): Promise<Refusal | undefined> {
  const path: Commands[Order]["path"] = `/api/v1/orders/${order}`;
  const answer = await ask(path, new AbortController().signal, body);
  return "refusal" in answer ? answer.refusal : undefined;
}

export async function ask<Name extends RouteName>(
  url: string,
  signal: AbortSignal,
  body?: object,
): Promise<{ data: ResponseOf<Name> } | { refusal: Refusal }> {
  try {
    const response = await fetch(url, {
      headers: { ...authorization(), ...(body && { "content-type": "application/json" }) },
      ...(body && { method: "POST", body: JSON.stringify(body) }),
      signal: AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT)]),
    });
    if (response.ok) return { data: await response.json() };
    const { status } = response;
    if (status === 401) askForToken();
    // A proxy in front of the console has its own error pages.
    const failure: Partial<Failure> | null = await response.json().catch(() => null);
    return { refusal: { error: `The console answered with status ${status}`, ...failure, status } };
  } catch {
    return { refusal: { error: "The console's API cannot be reached" } };
  }
}
