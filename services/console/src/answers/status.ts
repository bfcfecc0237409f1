import type { CertificateList, ProblemList, QueryOf, Status } from "../api/index.ts";
import type { Hub } from "../hub/hub.ts";
import { certificateAdviceIn } from "../views/advice.ts";
import { countCertificates, expiryTimeline } from "../views/certificates.ts";
import { proxiesOfAll } from "../views/fleets.ts";
import { keyOfObject } from "../views/names.ts";
import { countProblems } from "../views/problems.ts";
import { allows, pageOf, search } from "./lists.ts";

const FIRST_FEW = 5;

export async function status(hub: Hub): Promise<Status> {
  const { now, clusters, builders, edges, fleets, problems, certificates } = await hub.overview();
  return {
    now,
    traceUrl: hub.traceUrl,
    clusters,
    builders,
    edges,
    fleets,
    proxies: proxiesOfAll(fleets),
    problems: { ...countProblems(problems), first: problems.slice(0, FIRST_FEW) },
    certificates: { ...countCertificates(certificates), first: certificates.slice(0, FIRST_FEW) },
  };
}

export async function problems(hub: Hub, query: QueryOf<"problems">): Promise<ProblemList> {
  const all = (await hub.overview()).problems;
  const wanted = all.filter(
    ({ severity, kind }) => allows(query.severity, severity) && allows(query.kind, kind),
  );
  const found = search(wanted, query.q, ({ kind, subject, message }) => [kind, subject, message]);
  return { ...pageOf(found, query), counts: countProblems(all) };
}

export async function certificates(hub: Hub, query: QueryOf<"certificates">): Promise<CertificateList> {
  const { now, troubled, certificates: all } = await hub.overview();
  const found = search(
    all.filter(({ object }) => allows(query.cluster, object.cluster)),
    query.q,
    ({ object, served, fleets }) => [
      keyOfObject(object),
      served?.serial,
      ...(served?.names ?? []),
      ...fleets,
    ],
  );
  const { from, to } = query;
  const isInRange = (expiry: number | undefined) =>
    expiry === undefined
      ? (from ?? to) === undefined
      : expiry >= (from ?? -Infinity) && expiry < (to ?? Infinity);
  const wanted = found.filter(
    ({ state, served }) => allows(query.state, state) && isInRange(served?.notAfter),
  );
  return {
    ...pageOf(wanted, query),
    now,
    counts: countCertificates(found),
    timeline: expiryTimeline(found, now),
    advice: certificateAdviceIn(troubled, query.cluster),
  };
}
