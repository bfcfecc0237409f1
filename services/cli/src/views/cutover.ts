import type { CutoverHost, CutoverStatus } from "@chancery/model";
import type { cutovers } from "@chancery/operator";
import { type Column, indented, paragraph, sections, table } from "../terminal/layout.ts";
import { type Line, type Screen, toned } from "../terminal/screen.ts";
import { CURE, MARKS } from "./marks.ts";

const MOVERS = { Operator: "Chancery", ExternalDNS: "external-dns", User: "you" };
const RECORDS = {
  Ours: "ours",
  Adopted: "adopted",
  Missing: "missing",
  Wildcard: "only a wildcard",
  Unreadable: "unreadable",
};
const CERTIFICATES = { Shared: "shared", HandedOver: "handed over", SelfSigned: "self-signed", None: "none" };

const COLUMNS: Column<CutoverHost>[] = [
  { title: "HOST", cell: ({ name }) => name },
  { title: "PHASE", cell: ({ phase }) => phase },
  { title: "MOVED BY", cell: ({ mover }) => MOVERS[mover] },
  { title: "RECORD", cell: ({ record, proxied }) => RECORDS[record] + (proxied ? ", proxied" : "") },
  { title: "TTL", cell: ({ ttl }) => ttl || "", alignRight: true },
  { title: "CERTIFICATE", cell: ({ certificate }) => CERTIFICATES[certificate] },
  { title: "NGINX", cell: ({ addresses }) => addresses.Ingress.join(",") },
  { title: "GATEWAY", cell: ({ addresses }) => addresses.Gateway.join(",") },
];

export const needsAttention = ({ status }: cutovers.Report): boolean =>
  !status || status.blocked || status.failure !== undefined;

function handoverLines({ handovers }: CutoverStatus, width: number): Line[] {
  return handovers.flatMap(({ name, issuer, successor, heir, owner }) => {
    const goes = heir ? `goes to ${heir.kind} ${heir.name}` : `${owner ? "will stand" : "stands"} alone`;
    const renewer =
      successor.name === issuer.name ? "still renews it" : `renews it in place of ${issuer.name}`;
    return paragraph(
      MARKS.skipped,
      `Certificate ${name} ${goes}, and ${successor.kind} ${successor.name} ${renewer}`,
      width,
    );
  });
}

/** With `isPlan`, the checks that passed are shown too. */
export function cutoverView(report: cutovers.Report, { width }: Screen, isPlan = false): Line[] {
  const { namespace, name, wanted, status } = report;
  const title = toned("strong", `Cutover ${namespace}/${name}`);
  if (!status) return [[...MARKS.warn, title, ": no operator has taken it up yet."]];

  const { to, phase, message, failure, retryAt, hosts, checks, changes } = status;
  const turning = wanted && wanted !== to ? `, and about to turn to the ${wanted}` : "";
  const until = retryAt ? ` The provider is left alone until ${retryAt}.` : "";
  return sections(
    [
      [...(needsAttention(report) ? MARKS.warn : MARKS.ok), title, ` to the ${to}: ${phase}${turning}`],
      ...paragraph(["  "], message, width),
      ...(failure || retryAt ? paragraph(["  ", ...MARKS.fail], `${failure ?? ""}${until}`, width) : []),
    ],
    hosts.length > 0 ? indented(table(hosts, COLUMNS)) : [],
    indented(handoverLines(status, width - 2)),
    checks
      .filter(({ outcome }) => isPlan || outcome !== "ok")
      .flatMap((check) =>
        paragraph(["  ", ...MARKS[check.outcome]], `${check.name}: ${check.message}`, width),
      ),
    hosts.flatMap((host) => (host.note ? paragraph(["  ", CURE], `${host.name}: ${host.note}`, width) : [])),
    ...changes.map(({ summary, manifest }) => [
      ...paragraph(["  ", CURE], summary, width),
      ...(manifest?.trimEnd().split("\n") ?? []).map((line) => ["    ", line]),
    ]),
  );
}
