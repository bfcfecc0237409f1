import {
  type AuthorityReport,
  type BuilderReport,
  type EdgeSummary,
  type Posted,
  SILENT_AFTER_MS,
} from "@chancery/store";
import { some } from "../terminal/words.ts";
import type { Rotation } from "./rotation.ts";

export interface Notices {
  readonly builders: readonly Posted<BuilderReport>[];
  readonly edges: readonly Posted<EdgeSummary>[];
}

export interface Readiness {
  /** Who is behind. The next step is safe once there is none. */
  readonly waitingFor: readonly string[];
  /** What to do now. */
  readonly next: string;
}

const NEXT = {
  steady: "Nothing. `chancery ca add` begins a rotation.",
  added: "Run `chancery ca switch`.",
  switched: "Run `chancery ca drop`.",
};

const REISSUE_EDGES = "Run `chancery issue-edge` again, and give every edge the new folder.";

/**
 * The first stage at which anyone is behind. Nobody can ask a proxy what it trusts, but its ca.crt comes with its
 * certificate. So the edges change to a new CA only when every proxy presents a certificate of it.
 */
export function readinessOf(rotation: Rotation, notices: Notices): Readiness {
  const { subject, trusted } = rotation.authority;
  const wanted = trusted
    .map((one) => one.subject)
    .sort()
    .join();
  const trustsOtherwise = (report: AuthorityReport) => report.trusted.toSorted().join() !== wanted;
  const old = rotation.phase === "switched" ? rotation.other : undefined;
  const builders = among("builder", notices.builders);
  const edges = among("edge", notices.edges);
  const ours = [subject, ...(rotation.phase === "steady" ? [] : [rotation.other])];
  // An edge may also trust CAs that the hub does not run, and that are no concern of a rotation.
  const isStale = (ca: string) => /^CN=Chancery hub/.test(ca) && !trusted.some((one) => one.subject === ca);

  const stages: Readiness[] = [
    {
      waitingFor: [...builders.unknown, ...edges.unknown],
      next: "Check --redis, and that builders and edges run. One that died is forgotten within 10 minutes.",
    },
    {
      waitingFor: builders.where((one) => trustsOtherwise(one) || one.signer !== subject, "has other files"),
      next: "Give every builder this folder's ca.crt and ca.key.",
    },
    {
      waitingFor: notices.edges.flatMap(({ notice: { id, issuers } }) =>
        issuers
          .filter(({ issuer }) => issuer === old)
          .map(({ proxies, count }) => `edge ${id} has proxies of the old CA: ${some(proxies, 5, count)}`),
      ),
      next:
        "Run `chancery issue-proxy` again for each VM; operators do so by themselves. A proxy presents its new " +
        "certificate within the edge's --max-connection-age. Do not run `chancery issue-edge` yet.",
    },
    {
      waitingFor: [
        ...edges.where(
          (one) => ours.some((ca) => !one.trusted.includes(ca)) || one.trusted.some(isStale),
          "has another ca.crt",
        ),
        ...edges.where((one) => one.signer === old, "has a certificate of the old CA"),
      ],
      next: REISSUE_EDGES,
    },
  ];
  return (
    stages.find(({ waitingFor }) => waitingFor.length > 0) ?? { waitingFor: [], next: NEXT[rotation.phase] }
  );
}

/** Unknown is not safe: a wiped Redis lists nobody, and an edge that is cut off from it still serves proxies. */
function among(role: string, posted: readonly Posted<{ id: string; authority?: AuthorityReport }>[]) {
  const silent = posted.filter(({ ageMs }) => ageMs >= SILENT_AFTER_MS);
  return {
    unknown:
      posted.length === 0
        ? [`no ${role} reports to Redis`]
        : silent.map(({ notice }) => `${role} ${notice.id} is silent`),
    where: (isBehind: (report: AuthorityReport) => boolean, fault: string): string[] =>
      posted.flatMap(({ notice: { id, authority } }) =>
        authority && isBehind(authority) ? `${role} ${id} ${fault}` : [],
      ),
  };
}
