// A solver that makes Ingresses passes only while DNS leads to nginx, and one that makes routes only afterwards. So
// there are two issuers, and the cutover moves each certificate from one to the other.
import type { Issuer } from "../input/inventory.ts";
import { pathOf } from "../input/parse.ts";
import { REPLACES_ISSUER } from "../marks.ts";
import type { Report } from "../report.ts";
import type { Foundation } from "./foundation.ts";
import { GATEWAY_GROUP, type Manifests } from "./manifests.ts";

export function writeIssuers(
  issuers: readonly Issuer[],
  { http }: Foundation,
  report: Report,
  out: Manifests,
): void {
  const { namespace, name, sectionName } = http;
  const parentRefs = [{ group: GATEWAY_GROUP, kind: "Gateway", namespace, name, sectionName }];

  for (const issuer of issuers) {
    const { acme } = issuer.spec;
    const kind = issuer.namespace ? "Issuer" : "ClusterIssuer";
    const notes = report.about(`${kind} ${pathOf(issuer)}`);
    if (!acme?.solvers.some(({ http01 }) => http01?.ingress !== undefined)) {
      notes.converted("spec", "It does not rely on an Ingress, and goes on working as it is");
      continue;
    }
    const solvers = acme.solvers.map((solver) => {
      if (solver.http01?.ingress === undefined) return solver;
      const { podTemplate, serviceType = "ClusterIP" } = Object(solver.http01.ingress);
      return {
        ...solver,
        http01: { gatewayHTTPRoute: { parentRefs, serviceType, ...(podTemplate && { podTemplate }) } },
      };
    });
    const second = out.add({
      kind,
      namespace: issuer.namespace,
      name: `${issuer.name}-gateway`,
      annotations: { [REPLACES_ISSUER]: issuer.name },
      spec: { acme: { ...acme, solvers } },
    });
    notes.converted(
      "spec",
      `${kind} ${second.name} shares its ACME account. Nothing uses that one until the cutover`,
    );
  }
}
