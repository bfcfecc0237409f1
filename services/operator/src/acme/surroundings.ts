import type { Turn } from "../certificates/mode.ts";

export interface AcmeOptions {
  /** The base URL of Cloudflare's API. No spec can set it, so none can send a Secret elsewhere. */
  readonly cloudflareApi: string;
  readonly now: () => number;
}

/** What work on one certificate may use, whether or not its TLSCertificate still exists. */
export interface Surroundings extends AcmeOptions, Pick<Turn, "objects" | "log" | "signal" | "reportOn"> {
  readonly namespace: string;
  readonly name: string;
}
