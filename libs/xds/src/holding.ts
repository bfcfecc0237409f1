import type { ResourceRef } from "./resource.ts";
import type { ServedResource } from "./served-resource.ts";

/** How far one resource that a proxy wants has got. */
export interface Holding extends ResourceRef {
  readonly state: "absent" | "owed" | "sent" | "refused" | "accepted";
  /** The current content, which the state is of. */
  readonly resource: ServedResource | undefined;
  /** The proxy's words, if it refused. They may quote a key. */
  readonly error: string | undefined;
}
