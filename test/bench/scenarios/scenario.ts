import type { Manifest } from "../../kit/index.ts";
import type { Host } from "../hosts.ts";
import type { Stage } from "../stage.ts";
import type { Visitor } from "../visitor.ts";

/** One kind of change to one host. With `addsHost`, that host does not exist yet. */
export interface Scenario {
  name: string;
  addsHost?: boolean;
  /** It can take Envoy seconds, so few are timed. */
  isSlow?: boolean;
  /** Does all that should not be timed. */
  prepare(setting: { stage: Stage; host: Host; visitor: Visitor }): Promise<Change>;
}

export interface Change {
  write: Manifest;
  /** Looks once, as a client of Envoy. */
  isSeen(): Promise<boolean>;
}
