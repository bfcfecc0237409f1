import type { PolicyServiceRef } from "@chancery/model";
import { type Backend, usesTls } from "../../backends/backend.ts";
import type { Traffic } from "../../backends/protocol.ts";
import { resolveBackend } from "../../backends/reference.ts";
import { problem } from "../../problem.ts";
import type { FeatureContext } from "./context.ts";

/** A host outside the clusters. It is found by DNS, and must show a publicly trusted certificate. */
export interface PublicHost {
  readonly hostname: string;
  readonly port: number;
}

/** A server that the proxies ask for keys or for a verdict. */
export type Authority = Backend | PublicHost;

export const isPublicHost = (authority: Authority): authority is PublicHost => "hostname" in authority;

interface Written {
  readonly url?: string | undefined;
  readonly backendRef?: PolicyServiceRef | undefined;
}

export function resolveAuthority(
  { url = "", backendRef }: Written,
  traffic: Traffic,
  { policy, field, sources, report, warn }: FeatureContext,
): Authority | undefined {
  if (!backendRef) {
    const { hostname, port } = new URL(url);
    return { hostname, port: Number(port || 443) };
  }
  const reference = { group: "", kind: "Service", ...backendRef };
  const resolution = resolveBackend(
    reference,
    `${field}.backendRef`,
    policy,
    { ...sources, reaches: () => false },
    traffic,
  );
  const [backend] = resolution.offers;
  if (resolution.problem) (backend ? warn : report)(resolution.problem);
  if (!backend || usesTls(backend) || !url.startsWith("https:")) return backend;
  const text = `is https, and Service ${backend.name} has no BackendTLSPolicy; add one, or write http`;
  return void report(problem("Invalid", `${field}.url`, text));
}
