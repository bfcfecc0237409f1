// From Redis to the proxies.

import { isSilent } from "@chancery/store";
import type { SurveyedFleet } from "../hub/survey.ts";
import { CURES } from "../views/cures.ts";
import { proxiesInWords, roughly } from "../views/words.ts";
import { type CheckDefinition, speaking, unless } from "./check.ts";

/** A change that is still on its way is no fault. */
const GRACE_MS = 5_000;

/** The proxies that have not answered a revision that they have had time for. */
function overdueIn({ head, progress }: SurveyedFleet, committedAt: number, now: number): number {
  const reports = progress.filter((report) => !isSilent(report)).map(({ notice }) => notice);
  const commits = [
    { revision: head?.revision ?? 0, loadedAt: committedAt },
    ...reports.flatMap(({ pushes }) => pushes),
  ];
  const due = commits.reduce(
    (latest, { revision, loadedAt }) => (now - loadedAt > GRACE_MS ? Math.max(latest, revision) : latest),
    0,
  );
  return reports
    .flatMap((report) => report.progress)
    .reduce((sum, { answered, proxies }) => (answered < due ? sum + proxies : sum), 0);
}

export const OUTBOUND: readonly CheckDefinition[] = [
  {
    id: "edge-running",
    group: "edges",
    fact: "an edge is running",
    severity: "fail",
    cure: CURES.noEdge,
    faults: ({ edges }) => unless(speaking(edges).length > 0, "no edge has reported lately"),
  },
  {
    id: "edges-reporting",
    group: "edges",
    fact: "no edge has gone silent",
    severity: "warn",
    cure: CURES.silentEdge,
    needs: "edge-running",
    faults: ({ edges }) =>
      edges.flatMap(({ id, silent, reportAge }) =>
        unless(!silent, `${id}: silent for ${roughly(reportAge)}`),
      ),
  },
  {
    id: "secrets-unsealed",
    group: "edges",
    fact: "every edge can unseal its secrets",
    severity: "fail",
    cure: CURES.unopened,
    needs: "edge-running",
    faults: ({ edges }) =>
      speaking(edges).flatMap(({ id, unopened }) => unopened.map((secret) => `${id}: ${secret}`)),
  },
  {
    id: "fleets-known",
    group: "proxies",
    fact: "every proxy asks for a fleet that exists",
    severity: "warn",
    cure: CURES.unknownFleet,
    needs: "edge-running",
    faults: ({ edges }) =>
      speaking(edges).flatMap(({ id, unknownFleets }) =>
        unknownFleets.map((fleet) => `${id}: proxies ask for ${JSON.stringify(fleet)}`),
      ),
  },
  {
    id: "proxies-connected",
    group: "proxies",
    fact: "every fleet has a connected proxy",
    severity: "warn",
    cure: CURES.noProxies,
    needs: "edge-running",
    faults: ({ fleets }) =>
      fleets.flatMap(({ name, proxies }) =>
        unless(proxies.total > proxies.unknown, `${name}: no proxy is connected`),
      ),
  },
  {
    id: "proxies-current",
    group: "proxies",
    fact: "every proxy is up to date",
    severity: "warn",
    cure: CURES.lagging,
    needs: "edge-running",
    faults({ survey, fleets, now }) {
      const committedAt = new Map(fleets.map((fleet) => [fleet.name, fleet.committedAt]));
      return survey.fleets.flatMap((fleet) => {
        const overdue = overdueIn(fleet, committedAt.get(fleet.name) ?? now, now);
        return unless(
          overdue === 0,
          `${fleet.name}: ${proxiesInWords(overdue)} over ${roughly(GRACE_MS)} behind`,
        );
      });
    },
  },
  {
    id: "proxies-accepting",
    group: "proxies",
    fact: "no proxy refuses its configuration",
    severity: "fail",
    cure: CURES.nack,
    needs: "edge-running",
    faults: ({ fleets }) =>
      fleets.flatMap(({ name, nacks }) =>
        nacks.map(
          ({ proxies, resource, message }) =>
            `${name}: ${proxiesInWords(proxies)} refused ${resource}: ${message}`,
        ),
      ),
  },
];
