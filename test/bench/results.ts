import type { ManyClusters } from "./many-clusters.ts";
import type { Run } from "./run.ts";
import type { FanOut } from "./streams/fan-out.ts";
import type { Herd } from "./streams/herd.ts";

/** Each list is in ascending order of size. */
export interface Results {
  runs: Run[];
  /** On a Fleet with hashed tables and on-demand certificates. */
  layouts: Run[];
  /** Of the changes that cost Envoy in proportion to the hosts, and of a block. */
  linear: Run[];
  fanOuts: FanOut[];
  herds: Herd[];
  manyClusters: ManyClusters[];
  /** The parts that gave no figures. */
  failures: { what: string; why: string }[];
}
