import type { z } from "zod";
import { CertificateList, CertificateQuery } from "./certificates.ts";
import { ChangeList, ChangeQuery, Latency, LatencyQuery, TraceParams } from "./changes.ts";
import { Checks } from "./checks.ts";
import { ListQuery } from "./common.ts";
import {
  Diff,
  DiffQuery,
  Resource,
  ResourceList,
  ResourceListQuery,
  ResourceQuery,
  RevisionList,
} from "./configuration.ts";
import { CutoverList } from "./cutovers.ts";
import { Explained, ExplainQuery } from "./explain.ts";
import { Fleet, FleetList, FleetParams, ProxyList, ProxyQuery } from "./fleets.ts";
import { History, HistoryDiff, HistoryDiffQuery, Holds } from "./history.ts";
import { ObjectQuery, ObjectReport } from "./objects.ts";
import { ProblemList, ProblemQuery } from "./problems.ts";
import { Status } from "./status.ts";

export interface Route {
  /** A `{name}` in it is one of `params`. */
  readonly path: `/api/v1/${string}`;
  readonly summary: string;
  readonly params?: z.ZodObject;
  readonly query?: z.ZodObject;
  readonly response: z.ZodType;
}

/** All are GET. Any other status than 200 or 304 comes with a `Failure`. */
export const ROUTES = {
  status: {
    path: "/api/v1/status",
    summary: "Clusters, builders, edges and fleets, with the worst problems and the next expiries",
    response: Status,
  },
  latency: {
    path: "/api/v1/latency",
    summary: "How long recent changes took, per hop and over time",
    query: LatencyQuery,
    response: Latency,
  },
  changes: {
    path: "/api/v1/changes",
    summary: "Recent changes, newest first",
    query: ChangeQuery,
    response: ChangeList,
  },
  trace: {
    path: "/api/v1/traces/{traceId}",
    summary: "The changes of one trace, then those built together with it; 404 if none is remembered",
    params: TraceParams,
    query: ListQuery,
    response: ChangeList,
  },
  object: {
    path: "/api/v1/object",
    summary: "One object, and how far its content has come; 404 if unknown, 409 if several clusters hold it",
    query: ObjectQuery,
    response: ObjectReport,
  },
  fleets: { path: "/api/v1/fleets", summary: "Fleets, by name", query: ListQuery, response: FleetList },
  fleet: { path: "/api/v1/fleets/{fleet}", summary: "One fleet", params: FleetParams, response: Fleet },
  proxies: {
    path: "/api/v1/fleets/{fleet}/proxies",
    summary: "A fleet's connected proxies, worst state first",
    params: FleetParams,
    query: ProxyQuery,
    response: ProxyList,
  },
  resources: {
    path: "/api/v1/fleets/{fleet}/resources",
    summary: "A fleet's Envoy resources",
    params: FleetParams,
    query: ResourceListQuery,
    response: ResourceList,
  },
  resource: {
    path: "/api/v1/fleets/{fleet}/resource",
    summary: "One Envoy resource, and the objects that it came from",
    params: FleetParams,
    query: ResourceQuery,
    response: Resource,
  },
  revisions: {
    path: "/api/v1/fleets/{fleet}/revisions",
    summary: "The revisions that the store remembers, newest first",
    params: FleetParams,
    query: ListQuery,
    response: RevisionList,
  },
  diff: {
    path: "/api/v1/fleets/{fleet}/diff",
    summary: "How each resource differs between two revisions",
    params: FleetParams,
    query: DiffQuery,
    response: Diff,
  },
  history: {
    path: "/api/v1/fleets/{fleet}/history",
    summary: "The changes of a fleet's objects and the orders for it, newest first",
    params: FleetParams,
    query: ListQuery,
    response: History,
  },
  historyDiff: {
    path: "/api/v1/fleets/{fleet}/history/diff",
    summary: "How each object was served differently at two revisions",
    params: FleetParams,
    query: HistoryDiffQuery,
    response: HistoryDiff,
  },
  holds: {
    path: "/api/v1/fleets/{fleet}/holds",
    summary: "The objects that a fleet does not serve as they are written, and why",
    params: FleetParams,
    query: ListQuery,
    response: Holds,
  },
  certificates: {
    path: "/api/v1/certificates",
    summary: "Every referenced certificate: those with nothing served, then soonest expiry first",
    query: CertificateQuery,
    response: CertificateList,
  },
  cutovers: {
    path: "/api/v1/cutovers",
    summary: "Each Cutover, with its hosts' plans and phases: those that need a person first",
    query: ListQuery,
    response: CutoverList,
  },
  problems: {
    path: "/api/v1/problems",
    summary: "Everything that is wrong, errors first",
    query: ProblemQuery,
    response: ProblemList,
  },
  checks: {
    path: "/api/v1/checks",
    summary: "Walks the whole chain. It answers even when Redis does not",
    response: Checks,
  },
  explain: {
    path: "/api/v1/explain",
    summary: "What a request would get, and from which objects",
    query: ExplainQuery,
    response: Explained,
  },
} as const satisfies Record<string, Route>;

export type Routes = typeof ROUTES;

export type RouteName = keyof Routes;

type Part<Name extends RouteName, Key extends string> =
  Routes[Name] extends Record<Key, infer Schema extends z.ZodType> ? z.output<Schema> : unknown;

export type ParamsOf<Name extends RouteName> = Part<Name, "params">;

/** With its defaults filled in. A client sends a `Partial` of it. */
export type QueryOf<Name extends RouteName> = Part<Name, "query">;

export type ResponseOf<Name extends RouteName> = z.output<Routes[Name]["response"]>;
