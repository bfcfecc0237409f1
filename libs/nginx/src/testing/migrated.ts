import { NGINX } from "../../../../test/kit/ingresses.ts";
import type { Json } from "../../../../test/kit/json.ts";
import { service } from "../../../../test/kit/manifests.ts";
import { type MigrationOptions, migrate } from "../index.ts";

const DEFAULTS = { namespace: "default", gatewayClass: "chancery", gatewayNamespace: "chancery-gateways" };

/** The migration of some objects, beside the Services `a` and `b`. */
export function migrated(objects: readonly object[], options: Partial<MigrationOptions> = {}) {
  const { manifests, findings } = migrate([service("a"), service("b"), ...objects], {
    ...DEFAULTS,
    ...options,
  });
  const all = (kind: string): Json[] => manifests.filter((manifest) => manifest.kind === kind);
  const named = (kind: string, name: string): Json =>
    all(kind).find(({ metadata }) => metadata.name === name);
  const finding = (subject: string) =>
    findings.find((one) => one.subject === subject || one.subject === NGINX + subject);
  return {
    manifests,
    findings,
    all,
    named,
    finding,
    verdict: (subject: string) => finding(subject)?.verdict,
    policy: (name: string): Json => named("TrafficPolicy", name)?.spec,
    /** The Services that any HTTPRoute leads to. */
    reached: [
      ...new Set(
        all("HTTPRoute").flatMap(({ spec }) =>
          spec.rules.flatMap(({ backendRefs = [] }: Json) => backendRefs.map(({ name }: Json) => name)),
        ),
      ),
    ].sort(),
  };
}
