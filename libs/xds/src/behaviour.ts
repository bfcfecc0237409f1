import type { ResourceType } from "./resource-types.ts";

/** How Envoy treats a type, and so how a stream must. */
export interface Behaviour {
  /** May be subscribed to as a whole. A state-of-the-world response then lists all, and omission deletes. */
  readonly wildcard: boolean;
  /** A change is sent only once earlier changes of these types are acknowledged: make before break. */
  readonly waitsFor: readonly ResourceType[];
  /** A new version stays warming until its dependencies of this type are sent again, even unchanged. */
  readonly warmsOn?: ResourceType;
  /** When its removal is told: with other changes; once nothing that the proxy holds can name it any more; or not at all. */
  readonly removed: "in turn" | "last" | "never";
  /** May carry traffic until then, so its last content is kept for a while after it leaves a snapshot. */
  readonly lingers: boolean;
  /** Further changes are merged while this many responses await a reply. */
  readonly maxInFlight: number;
  /** A response holds no more changes than this, beside what was asked for. */
  readonly maxChanges: number;
  /** Nor more than this of what was asked for. A TLS connection keeps a buffer the size of its largest write. */
  readonly maxAnswers: number;
}

const usual = {
  wildcard: false,
  waitsFor: [],
  removed: "last" as const,
  lingers: false,
  maxInFlight: 16,
  maxChanges: Number.POSITIVE_INFINITY,
  maxAnswers: Number.POSITIVE_INFINITY,
};

export const BEHAVIOUR: Readonly<Record<ResourceType, Behaviour>> = {
  // Envoy takes responses in turn, so an endpoint change would wait behind a mass renewal.
  secret: { ...usual, maxInFlight: 4, maxChanges: 64, maxAnswers: 256 },
  cluster: { ...usual, wildcard: true, warmsOn: "endpoints", lingers: true },
  endpoints: { ...usual, lingers: true },
  // A large listener holds Envoy's main thread for seconds, and each update costs memory until it has drained.
  listener: {
    ...usual,
    wildcard: true,
    waitsFor: ["cluster", "endpoints"],
    // Envoy does not ask again for a wildcard that it has had before.
    warmsOn: "scopes",
    removed: "in turn",
    maxInFlight: 1,
  },
  // A draining chain still routes by its scopes. Envoy forgets them by itself when the last such chain has gone.
  scopes: { ...usual, wildcard: true, waitsFor: ["listener"], removed: "never", lingers: true },
  routes: { ...usual, waitsFor: ["cluster", "endpoints", "listener"] },
};
