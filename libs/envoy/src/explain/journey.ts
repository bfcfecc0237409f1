import type { RuleRef } from "@chancery/gateway-api";
import type { RenderedResource, ResourceRef } from "@chancery/xds";
import type { AppliedPolicy } from "../policies/effects.ts";

/** One fleet's resources, as they are stored. */
export type Resources = (ref: ResourceRef) => Pick<RenderedResource, "body" | "origins"> | undefined;

export interface Destination {
  readonly cluster: string;
  /** The keys of its Services: several if they are pooled, none if the backend is unresolved. */
  readonly services: readonly string[];
  readonly weight: number;
  /** What its share of the requests gets, if they cannot be forwarded. */
  readonly status: number | undefined;
  readonly endpoints: readonly string[];
  /** The host, path and query that it is sent, if the rule rewrites them. */
  readonly receives?: string | undefined;
}

/** How far a request gets in a proxy. Each step is there only if it gets that far. */
export interface Journey {
  readonly outcome:
    | "forwarded"
    | "redirected"
    | "answered"
    | "no-listener"
    | "wrong-protocol"
    | "no-chain"
    | "misdirected"
    | "no-route"
    | "closed"
    | "no-endpoints";
  readonly summary: string;
  /** The proxy's own answer. */
  readonly status?: number;
  readonly location?: string;
  readonly listener?: { readonly name: string; readonly port: number };
  readonly chain?: {
    readonly name: string;
    readonly serverNames: readonly string[];
    /** The keys of its Gateways and ListenerSets. */
    readonly parents: readonly string[];
    /** The keys of its Secrets. */
    readonly secrets: readonly string[];
  };
  readonly virtualHost?: { readonly name: string; readonly domain: string };
  readonly rule?: RuleRef & { readonly match: string };
  /** Those that act on the rule. */
  readonly policies?: readonly AppliedPolicy[];
  /** The keys of the EnvoyPatches that added or changed a resource on its way. */
  readonly patches?: readonly string[];
  readonly destinations?: readonly Destination[];
}
