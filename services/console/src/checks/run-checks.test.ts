import type { BuilderReport, ClusterReport, EdgeSummary, FleetReport, ObjectState } from "@chancery/store";
import { Rulings, SUBJECTS } from "@chancery/store";
import { expect, test } from "vitest";
import type { Survey } from "../hub/survey.ts";
import { objectState } from "../testing/hub-objects.ts";
import { type Overview, overviewOf } from "../views/overview.ts";
import { DAY_MS } from "../views/words.ts";
import { runChecks } from "./run-checks.ts";

const NOW = 1_800_000_000_000;
const SILENT = 7_000;

interface Faults {
  cluster?: Partial<ClusterReport>;
  builder?: Partial<BuilderReport>;
  builderAge?: number;
  edge?: Partial<EdgeSummary>;
  edgeAge?: number;
  report?: Partial<FleetReport>;
  committedAgo?: number;
  secret?: Partial<ObjectState>;
  survey?: Partial<Survey>;
}

const lasting = (life: number, left: number) => ({
  certificate: {
    serial: "1",
    names: ["a.test"],
    keyType: "",
    notBefore: NOW + (left - life) * DAY_MS,
    notAfter: NOW + left * DAY_MS,
  },
});

const at = (accepted: number, answered = accepted) => ({ progress: [{ accepted, answered, proxies: 2 }] });

const CLUSTER = {
  name: "eu",
  complete: true,
  objects: 5,
  watcherSilence: 10_000,
  sourceSilence: 60_000,
  watchDelay: 0,
  backlog: 0,
  unreadableFiles: [],
  absentKinds: [],
  unreadableKinds: [],
  operator: "connected",
  claimants: [],
};

const BUILDER = { id: "b", startedAt: 0, ownedFleets: ["web"], trouble: "" };

/** One of everything, and all well but for the faults. */
function hubWith({ builderAge = 0, edgeAge = 0, committedAgo = 60_000, ...faults }: Faults): Overview {
  const builder = { ...BUILDER, clusters: [{ ...CLUSTER, ...faults.cluster }], ...faults.builder };
  const edge = {
    id: "e",
    startedAt: 0,
    address: "",
    streams: 2,
    unknownFleets: [],
    unopened: [],
    ...faults.edge,
  };
  const report = {
    edge: "e",
    revision: 9,
    ...at(9),
    nacks: [],
    nacksOmitted: false,
    pushes: [],
    ...faults.report,
  };
  const positions = { eu: { epoch: 1, sequence: 1 } };
  const head = {
    revision: 9,
    positions,
    typeVersions: {},
    causes: [],
    traceparent: "",
    builtAt: NOW - committedAgo,
  };
  const survey = {
    now: NOW,
    builders: [{ notice: builder, ageMs: builderAge }],
    edges: [{ notice: edge, ageMs: edgeAge }],
    fleets: [{ name: "web", head, progress: [{ notice: report, ageMs: edgeAge }] }],
    rulings: new Rulings(),
    ...faults.survey,
  };
  const object = { cluster: "eu", kind: "Secret", namespace: "shop", name: "tls" };
  const secrets = [{ object, state: objectState({ ...lasting(90, 14), ...faults.secret }) }];
  return overviewOf(survey, { troubled: secrets, secrets });
}

const advised = (reason: string) => ({ secret: { advice: [{ reason, message: "look" }] } });
const decided = (values: Record<string, string>): Faults => ({
  survey: {
    rulings: new Rulings(
      Object.entries(values).map(([subject, value]) => ({ subject, value, turn: 1, madeAt: 0 })),
    ),
  },
});
const inFile = (file: object) => ({
  [SUBJECTS.hubFile]: JSON.stringify({ clusters: [], revoked: [], ...file }),
});
const BOUND = { [SUBJECTS.binding("eu")]: "one" };
const REVOKED = { [SUBJECTS.revocation({ cluster: "us" })]: '{"cluster":"us"}' };

const nack = { resource: "routes/a", hash: "h", message: "no", proxies: 2, node: "n" };
const olderPush = { revision: 8, loadedAt: NOW - 6_000 } as FleetReport["pushes"][number];

test.each<[string, Faults, checks: string[], problems: string[]]>([
  ["nothing", {}, [], []],
  ["a silent builder", { builderAge: SILENT }, ["fail builder-running"], ["builder", "cluster"]],
  ["no NATS", { builder: { trouble: "no NATS" } }, ["fail builder-nats"], ["builder"]],
  [
    "no cluster",
    { builder: { clusters: [] }, survey: { fleets: [] } },
    ["fail clusters-joined", "warn fleets-exist"],
    [],
  ],
  ["a cluster known only from a head", { builder: { clusters: [] } }, ["fail watchers-alive"], ["cluster"]],
  [
    "a bad hub file",
    { builder: { hubFile: { held: "a", inEffect: "a", fault: "hub.yaml:3" } } },
    ["fail hub-file-good"],
    ["builder"],
  ],
  [
    "another hub file",
    { builder: { hubFile: { held: "b", inEffect: "a", fault: "" } } },
    ["warn hub-file-agreed"],
    [],
  ],
  ["a binding, with no hub file", decided(BOUND), [], []],
  [
    "a binding that is not filed",
    decided({ ...BOUND, ...inFile({ clusters: [{ name: "eu" }] }) }),
    ["warn decisions-filed"],
    [],
  ],
  ["a filed binding", decided({ ...BOUND, ...inFile({ clusters: [{ name: "eu", uid: "one" }] }) }), [], []],
  ["a revocation that is not filed", decided(REVOKED), ["warn decisions-filed"], []],
  ["a filed revocation", decided({ ...REVOKED, ...inFile({ revoked: [{ cluster: "us" }] }) }), [], []],
  [
    "an unlisted cluster",
    { cluster: { refusal: "unlisted", watcherSilence: 60_000, complete: false } },
    ["fail clusters-admitted"],
    ["cluster"],
  ],
  ["a revoked cluster", { cluster: { refusal: "revoked", watcherSilence: 60_000 } }, [], ["cluster"]],
  ["a clone", { cluster: { uid: "one", claimants: ["two"] } }, ["fail clusters-admitted"], ["cluster"]],
  ["a silent watcher", { cluster: { watcherSilence: 10_001 } }, ["fail watchers-alive"], ["cluster"]],
  ["a silent source", { cluster: { sourceSilence: 60_001 } }, ["fail sources-alive"], ["cluster"]],
  ["a partial listing", { cluster: { complete: false } }, ["fail clusters-complete"], ["cluster"]],
  ["a missing CRD", { cluster: { absentKinds: ["TCPRoute"] } }, ["warn crds-installed"], ["cluster"]],
  ["a forbidden kind", { cluster: { unreadableKinds: ["ConfigMap"] } }, ["warn kinds-readable"], ["cluster"]],
  ["a broken file", { cluster: { unreadableFiles: ["a.yaml"] } }, ["fail files-readable"], ["cluster"]],
  ["a lost operator", { cluster: { operator: "lost" } }, ["fail operators-connected"], ["cluster"]],
  ["no operator", { cluster: { operator: "none" } }, [], []],
  ["a backlog", { cluster: { backlog: 5_000 } }, ["warn builder-keeps-up"], []],
  [
    "a fleet with no commit",
    { survey: { fleets: [{ name: "web", head: undefined, progress: [] }] } },
    ["fail fleets-committed", "warn proxies-connected"],
    [],
  ],
  ["a fleet with no owner", { builder: { ownedFleets: [] } }, ["fail fleets-owned"], []],
  ["a silent edge", { edgeAge: SILENT }, ["fail edge-running"], ["edge", "edge"]],
  ["a wrong key", { edge: { unopened: ["web secret/a"] } }, ["fail secrets-unsealed"], ["unopened-secret"]],
  ["an unknown fleet", { edge: { unknownFleets: ["wbe"] } }, ["warn fleets-known"], ["unknown-fleet"]],
  ["proxies that lag", { report: at(7) }, ["warn proxies-current"], []],
  ["a change on its way", { report: at(7), committedAgo: 100 }, [], []],
  [
    "proxies that lag under churn",
    { report: { ...at(7), pushes: [olderPush] }, committedAgo: 100 },
    ["warn proxies-current"],
    [],
  ],
  ["a NACK", { report: { ...at(7, 9), nacks: [nack] } }, ["fail proxies-accepting"], ["nack"]],
  [
    "a refusal",
    { secret: { refusal: "no key", problems: ["no key"] } },
    ["fail objects-accepted"],
    ["object"],
  ],
  ["a problem in a status", { secret: { problems: ["odd"] } }, ["warn objects-sound"], ["object"]],
  ["a doubtful chain", advised("CertificateWarning"), ["warn certificates-sound"], ["certificate"]],
  [
    "a shadowed certificate",
    advised("CertificateShadowed"),
    ["warn certificates-reachable"],
    ["certificate"],
  ],
  ["a name that is not covered", advised("HostNotCovered"), ["warn hosts-covered"], ["certificate"]],
  ["a late renewal", advised("LateRenewal"), ["warn renewals-early"], ["certificate"]],
  ["an ignored listener", advised("IgnoredByCertManager"), ["warn listeners-issued"], ["certificate"]],
  ["advice of another kind", advised("Novel"), ["warn objects-sound"], ["object"]],
  ["an expired certificate", { secret: lasting(90, 0) }, ["fail certificates-valid"], ["certificate"]],
  [
    "13.9 days left of a year",
    { secret: lasting(365, 13.9) },
    ["warn certificates-lasting"],
    ["certificate"],
  ],
  ["15 days left of a year", { secret: lasting(365, 15) }, [], []],
  ["1 day left of 6", { secret: lasting(6, 1) }, [], []],
  ["0.9 days left of 6", { secret: lasting(6, 0.9) }, ["warn certificates-lasting"], ["certificate"]],
  ["a skewed clock", { edge: { clock: { offset: -3_000, uncertainty: 1 } } }, ["warn clocks-agree"], []],
  ["a clock that is only uncertain", { cluster: { clock: { offset: 3_000, uncertainty: 2_500 } } }, [], []],
])("%s", (_, faults, expectedChecks, expectedProblems) => {
  const hub = hubWith(faults);
  const { outcome, checks } = runChecks(hub);
  const found = checks.filter(({ cure }) => cure).map(({ id, outcome }) => `${outcome} ${id}`);
  expect(found).toEqual(expectedChecks);
  expect(outcome).toBe(expectedChecks[0]?.slice(0, 4) ?? "ok");
  expect(hub.problems.map(({ kind }) => kind)).toEqual(expectedProblems);
});

test("what a silent edge last said counts as unknown, and is not checked", () => {
  const hub = hubWith({ edgeAge: SILENT, report: { nacks: [nack] } });
  expect(hub.fleets).toMatchObject([{ proxies: { total: 2, unknown: 2, current: 0 }, nacks: [] }]);
  expect(runChecks(hub).checks.find(({ id }) => id === "proxies-accepting")).toMatchObject({
    outcome: "skipped",
    details: ["cannot tell until an edge is running"],
  });
});

test.each([
  [["connected"], "ok"],
  [["none"], "skipped"],
  [[""], "skipped"],
  [["none", "lost"], "fail"],
  [["lost", "connected"], "ok"],
])("when builders say %j of the operator, its check is %s", (states, outcome) => {
  const builders = states.map((operator, at) => ({
    notice: { ...BUILDER, id: `b${at}`, clusters: [{ ...CLUSTER, operator }] },
    ageMs: 0,
  }));
  const check = runChecks(hubWith({ survey: { builders } })).checks.find(
    ({ id }) => id === "operators-connected",
  );
  expect(check?.outcome).toBe(outcome);
  expect(check?.hint?.includes("for eu. A directory needs none") ?? false).toBe(outcome === "skipped");
});

test("details are bounded", () => {
  const unreadableFiles = Array.from({ length: 25 }, (_, at) => `${at}.yaml`);
  const check = runChecks(hubWith({ cluster: { unreadableFiles } })).checks.find(({ cure }) => cure);
  expect(check?.details.slice(9)).toEqual(["eu: 9.yaml", "and 15 more"]);
});
