// Who may join, and whether the builders agree on it.
import { admissionFaults } from "../views/clusters.ts";
import { CURES } from "../views/cures.ts";
import { hubFileReports, unfiledDecisions } from "../views/hub-file.ts";
import type { CheckDefinition } from "./check.ts";

export const HUB_FILE: readonly CheckDefinition[] = [
  {
    id: "hub-file-good",
    group: "hub",
    fact: "no builder's hub file is faulty",
    severity: "fail",
    cure: CURES.hubFile,
    needs: "builder-running",
    faults: ({ survey }) =>
      hubFileReports(survey).flatMap(({ id, fault }) => (fault ? `${id}: ${fault}` : [])),
  },
  {
    id: "hub-file-agreed",
    group: "hub",
    fact: "the builders agree on the hub file",
    severity: "warn",
    cure: CURES.hubFilesDiffer,
    needs: "builder-running",
    faults: ({ survey }) =>
      hubFileReports(survey).flatMap(({ id, held, inEffect }) =>
        held === inEffect ? [] : `${id}: ${held ? "its file is not the one in effect" : "it has none"}`,
      ),
  },
  {
    id: "decisions-filed",
    group: "hub",
    fact: "every security decision is in the hub file",
    severity: "warn",
    cure: CURES.unfiled,
    faults: ({ survey }) => unfiledDecisions(survey.rulings),
  },
];

export const ADMISSION: CheckDefinition = {
  id: "clusters-admitted",
  group: "clusters",
  fact: "no cluster is turned away",
  severity: "fail",
  cure: CURES.admission,
  needs: "clusters-joined",
  faults: ({ clusters }) =>
    clusters.flatMap((cluster) => admissionFaults(cluster).map((fault) => `${cluster.name}: ${fault}`)),
};
