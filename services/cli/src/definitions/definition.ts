import type { Option } from "commander";
import type { ExitStatus } from "../exit.ts";

export interface Definition {
  readonly usage: string;
  readonly summary: string;
  readonly details: string;
  readonly flags: readonly Option[];
  readonly example: string;
  /** Loaded only when it runs, which keeps `--help` quick and each service small. */
  readonly load: () => Promise<{ run(flags: never, operands: string[]): Promise<ExitStatus> }>;
}
