import type { Builder, Cluster, Edge, Fleet, Problem, Status } from "@chancery/console";
import { paragraph, sections, table } from "../terminal/layout.ts";
import { type Line, type Span, toned } from "../terminal/screen.ts";
import { count, fullNameOf, roughly } from "../terminal/words.ts";
import { CURE, MARKS } from "./marks.ts";
import { estimated } from "./precision.ts";

function stateOfCluster({ reported, complete, stale, refusal }: Cluster): Span {
  if (!reported) return toned("bad", "unknown");
  if (refusal) return toned("bad", refusal);
  if (stale) return toned("bad", "stale");
  return complete ? toned("good", "current") : toned("warning", "listing");
}

const clustersOf = (clusters: Cluster[]): Line[] =>
  table(clusters, [
    { title: "CLUSTER", cell: ({ name }) => name },
    { title: "STATE", cell: stateOfCluster },
    { title: "OBJECTS", cell: ({ reported, objects }) => (reported ? objects : ""), alignRight: true },
    { title: "BACKLOG", cell: ({ reported, backlog }) => (reported ? backlog : ""), alignRight: true },
    {
      title: "HEARTBEAT",
      cell: ({ watcherSilence: age }) => (age === undefined ? "" : `${roughly(age)} ago`),
    },
    { title: "WATCH DELAY", cell: ({ watchDelay }) => (watchDelay ? estimated(watchDelay) : "not measured") },
    {
      title: "OPERATOR",
      cell: ({ operator = "" }) => (operator === "lost" ? toned("bad", operator) : operator),
    },
  ]);

function stateOfProcess({ silent, reportAge }: Builder | Edge, hasTrouble: boolean): Span {
  if (silent) return toned("bad", `silent ${roughly(reportAge)}`);
  return hasTrouble ? toned("bad", "in trouble") : toned("good", "up");
}

const buildersOf = (builders: Builder[], now: number): Line[] =>
  table(builders, [
    { title: "BUILDER", cell: ({ id }) => id },
    { title: "STATE", cell: (builder) => stateOfProcess(builder, Boolean(builder.trouble)) },
    { title: "AGE", cell: ({ startedAt }) => roughly(now - startedAt), alignRight: true },
    { title: "FLEETS", cell: ({ fleets }) => fleets.length, alignRight: true },
  ]);

const edgesOf = (edges: Edge[], now: number): Line[] =>
  table(edges, [
    { title: "EDGE", cell: ({ id }) => id },
    { title: "STATE", cell: (edge) => stateOfProcess(edge, edge.unopened.length > 0) },
    { title: "AGE", cell: ({ startedAt }) => roughly(now - startedAt), alignRight: true },
    { title: "STREAMS", cell: ({ streams }) => streams, alignRight: true },
    { title: "ADDRESS", cell: ({ address }) => address },
  ]);

function proxiesOf({ proxies }: Fleet): Span {
  if (proxies.total === 0) return toned("warning", "none");
  const states = ["current", "behind", "refusing", "starting", "unknown"] as const;
  const text = states.flatMap((state) => (proxies[state] ? `${proxies[state]} ${state}` : [])).join(", ");
  if (proxies.refusing > 0) return toned("bad", text);
  return toned(proxies.current === proxies.total ? "good" : "warning", text);
}

const fleetsOf = (fleets: Fleet[], now: number): Line[] =>
  table(fleets, [
    { title: "FLEET", cell: ({ name }) => name },
    { title: "REVISION", cell: ({ revision }) => revision || "" },
    { title: "CHANGED", cell: ({ committedAt }) => (committedAt ? `${roughly(now - committedAt)} ago` : "") },
    { title: "PROXIES", cell: proxiesOf },
  ]);

function certificatesOf({ now, certificates: { total, first } }: Status): Line[] {
  const next = first.find(({ served }) => served && served.notAfter > now);
  const expiry =
    next?.served &&
    `; next to expire is ${fullNameOf(next.object)}, in ${roughly(next.served.notAfter - now)}`;
  return [[`${count(total, "certificate")}${expiry ?? ""}.`]];
}

const problemOf = ({ severity, subject, message, cure }: Problem, width: number): Line[] => [
  ...paragraph(MARKS[severity === "error" ? "fail" : "warn"], `${subject}: ${message}`, width),
  ...paragraph(["  ", CURE], cure, width),
];

function problemsOf({ total, errors, warnings, first }: Status["problems"], width: number): Line[] {
  if (total === 0) return [[...MARKS.ok, "No problems."]];
  return [
    [toned("strong", `${count(errors, "error")}, ${count(warnings, "warning")}`)],
    ...first.flatMap((problem) => problemOf(problem, width)),
    ...(total > first.length ? [[`… and ${total - first.length} more, on the console's page.`]] : []),
  ];
}

export function viewStatus(status: Status, width: number): Line[] {
  const { now, clusters, builders, edges, fleets, problems } = status;
  const orNone = (what: string, lines: Line[]) =>
    lines.length > 1 ? lines : [[toned("warning", `No ${what}.`)]];
  return sections(
    orNone("clusters", clustersOf(clusters)),
    orNone("builders", buildersOf(builders, now)),
    orNone("edges", edgesOf(edges, now)),
    orNone("fleets", fleetsOf(fleets, now)),
    certificatesOf(status),
    problemsOf(problems, width),
  );
}
