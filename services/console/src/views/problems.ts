import type { Cluster, Problem, ProblemCounts } from "../api/index.ts";
import { adviceIn, cureOfAdvice, isAboutCertificates } from "./advice.ts";
import { expiryInWords } from "./certificates.ts";
import {
  absentKindsFault,
  admissionFaults,
  operatorFault,
  sourceFault,
  unreadableKindsFault,
  watcherFault,
} from "./clusters.ts";
import { CURES } from "./cures.ts";
import type { Facts, NamedState } from "./facts.ts";
import { hubFileReports } from "./hub-file.ts";
import { describeObject } from "./names.ts";
import { proxiesInWords, roughly } from "./words.ts";

function* ofBuilders({ builders, survey }: Facts): Iterable<Problem> {
  const about = { kind: "builder", severity: "error" } as const;
  if (builders.every(({ silent }) => silent)) {
    yield { ...about, subject: "Builders", message: "none is reporting", cure: CURES.noBuilder };
  }
  for (const { id, fault } of hubFileReports(survey)) {
    if (fault) yield { ...about, subject: `Builder ${id}`, message: fault, cure: CURES.hubFile };
  }
  for (const { id, silent, trouble } of builders) {
    if (trouble && !silent)
      yield { ...about, subject: `Builder ${id}`, message: trouble, cure: CURES.builderTrouble };
  }
}

function cureOfStale(cluster: Cluster): string {
  if (watcherFault(cluster)) return CURES.watcher;
  return sourceFault(cluster) ? CURES.source : CURES.noBuilder;
}

function* ofClusters({ clusters }: Facts): Iterable<Problem> {
  for (const cluster of clusters) {
    const { name, staleBecause, complete, unreadableFiles } = cluster;
    const about = { kind: "cluster", subject: `Cluster ${name}`, cluster: name } as const;
    for (const message of admissionFaults(cluster))
      yield { ...about, severity: "error", message, cure: CURES.admission };
    if (cluster.refusal === "revoked")
      yield { ...about, severity: "warning", message: "it is revoked", cure: CURES.revoked };
    if (cluster.refusal) continue;
    if (staleBecause)
      yield { ...about, severity: "error", message: `stale: ${staleBecause}`, cure: cureOfStale(cluster) };
    else if (!complete)
      yield { ...about, severity: "warning", message: "no complete listing yet", cure: CURES.incomplete };
    for (const file of unreadableFiles) {
      yield { ...about, severity: "error", message: `cannot read ${file}`, cure: CURES.unreadable };
    }
    const [absent, unreadable] = [absentKindsFault(cluster), unreadableKindsFault(cluster)];
    if (absent) yield { ...about, severity: "warning", message: absent, cure: CURES.absentKinds };
    if (unreadable) yield { ...about, severity: "warning", message: unreadable, cure: CURES.unreadableKinds };
    const message = operatorFault(cluster);
    if (message) yield { ...about, severity: "error", message, cure: CURES.operator };
  }
}

function* ofEdges({ edges }: Facts): Iterable<Problem> {
  if (edges.every(({ silent }) => silent)) {
    yield {
      kind: "edge",
      severity: "error",
      subject: "Edges",
      message: "none is reporting",
      cure: CURES.noEdge,
    };
  }
  for (const { id, silent, reportAge, unopened, unknownFleets } of edges) {
    const subject = `Edge ${id}`;
    if (silent) {
      const message = `silent for ${roughly(reportAge)}, so the state of its proxies is unknown`;
      yield { kind: "edge", severity: "warning", subject, message, cure: CURES.silentEdge };
      continue;
    }
    for (const [fleet, secret] of unopened.map((entry) => entry.split(" "))) {
      const message = `cannot unseal ${secret} of fleet ${fleet}`;
      yield { kind: "unopened-secret", severity: "error", subject, message, cure: CURES.unopened, fleet };
    }
    for (const fleet of unknownFleets) {
      const message = `proxies ask for fleet ${JSON.stringify(fleet)}, which is not built`;
      yield { kind: "unknown-fleet", severity: "warning", subject, message, cure: CURES.unknownFleet };
    }
  }
}

const ofNacks = ({ fleets }: Facts): Problem[] =>
  fleets.flatMap(({ name, nacks }) =>
    nacks.map(({ resource, proxies, node, message }) => ({
      kind: "nack",
      severity: "error",
      subject: `Fleet ${name}`,
      message: `${proxiesInWords(proxies)} (such as ${node}) refused ${resource}: ${message}`,
      cure: CURES.nack,
      fleet: name,
    })),
  );

const about = (object: NamedState["object"]) => ({
  subject: describeObject(object),
  object,
  cluster: object.cluster,
});

export const refusalInWords = ({ refusal, heldBack }: NamedState["state"]): string =>
  `${heldBack ? "refused, and its last good form is still served" : "refused"}: ${refusal}`;

function* ofObjects({ troubled }: Facts): Iterable<Problem> {
  for (const { object, state } of troubled) {
    const cure = object.kind === "Secret" ? CURES.secret : CURES.object;
    const common = { kind: "object", ...about(object), cure } as const;
    if (state.refusal) yield { ...common, severity: "error", message: refusalInWords(state) };
    for (const message of state.problems) {
      if (!state.refusal || !message.includes(state.refusal))
        yield { ...common, severity: "warning", message };
    }
  }
}

const ofCertificates = ({ certificates, now }: Facts): Problem[] =>
  certificates
    .filter(({ state }) => state === "expired" || state === "expiring")
    .map((certificate) => ({
      kind: "certificate",
      severity: certificate.state === "expired" ? "error" : "warning",
      ...about(certificate.object),
      message: `the certificate for ${certificate.served?.names[0]} ${expiryInWords(certificate, now)}`,
      cure: CURES.expiry,
    }));

const ofAdvice = (facts: Facts): Problem[] =>
  adviceIn(facts).map((advice) => ({
    kind: isAboutCertificates(advice) ? "certificate" : "object",
    severity: "warning",
    ...about(advice.object),
    message: advice.message,
    cure: cureOfAdvice(advice),
  }));

/** Errors first, and within each severity the faults that reach widest. */
export const problemsOf = (facts: Facts): Problem[] =>
  [ofBuilders, ofClusters, ofEdges, ofNacks, ofObjects, ofCertificates, ofAdvice]
    .flatMap((find) => [...find(facts)])
    .sort((a, b) => Number(b.severity === "error") - Number(a.severity === "error"));

export function countProblems(problems: readonly Problem[]): ProblemCounts {
  const errors = problems.filter(({ severity }) => severity === "error").length;
  return { total: problems.length, errors, warnings: problems.length - errors };
}
