// What is served, and the clocks that it is judged by.
import type { CertificateState } from "../api/index.ts";
import { expiryInWords } from "../views/certificates.ts";
import { CURES } from "../views/cures.ts";
import type { Facts } from "../views/facts.ts";
import { describeObject } from "../views/names.ts";
import { refusalInWords } from "../views/problems.ts";
import { roughly } from "../views/words.ts";
import { ADVICE, adviceOf } from "./advice.ts";
import { type CheckDefinition, speaking } from "./check.ts";

const SKEW_LIMIT_MS = 1_000;

const certificatesThatAre =
  (wanted: CertificateState) =>
  ({ certificates, now }: Facts): string[] =>
    certificates
      .filter(({ state }) => state === wanted)
      .map((certificate) => `${describeObject(certificate.object)}: ${expiryInWords(certificate, now)}`);

function skewedClocks({ clusters, builders, edges }: Facts): string[] {
  const hosts = [
    ...clusters.map(({ name, clock }) => ({ who: `the watcher of ${name}`, clock })),
    ...speaking(builders).map(({ id, clock }) => ({ who: `builder ${id}`, clock })),
    ...speaking(edges).map(({ id, clock }) => ({ who: `edge ${id}`, clock })),
  ];
  return hosts.flatMap(({ who, clock }) =>
    clock && Math.abs(clock.offset) - clock.uncertainty > SKEW_LIMIT_MS
      ? `${who} is ${roughly(Math.abs(clock.offset))} ${clock.offset > 0 ? "behind" : "ahead of"} Redis`
      : [],
  );
}

export const CONTENT: readonly CheckDefinition[] = [
  {
    id: "objects-accepted",
    group: "objects",
    fact: "no object is refused",
    severity: "fail",
    cure: CURES.object,
    faults: ({ troubled }) =>
      troubled.flatMap(({ object, state }) =>
        state.refusal ? `${describeObject(object)}: ${refusalInWords(state)}` : [],
      ),
  },
  {
    id: "objects-sound",
    group: "objects",
    fact: "no object's status reports a problem",
    severity: "warn",
    cure: CURES.object,
    faults: (facts) => [
      ...facts.troubled.flatMap(({ object, state }) =>
        state.refusal ? [] : state.problems.map((problem) => `${describeObject(object)}: ${problem}`),
      ),
      ...adviceOf()(facts),
    ],
  },
  {
    id: "changes-flowing",
    group: "objects",
    fact: "no fleet holds a change back",
    severity: "warn",
    cure: CURES.held,
    faults: ({ survey }) =>
      survey.fleets.flatMap(({ name, head }) =>
        Object.entries(head?.held ?? {}).flatMap(([reason, count]) =>
          reason === "rollout" ? [] : `${name}: ${count} ${reason}`,
        ),
      ),
  },
  {
    id: "certificates-valid",
    group: "objects",
    fact: "no certificate has expired",
    severity: "fail",
    cure: CURES.expiry,
    faults: certificatesThatAre("expired"),
  },
  {
    id: "certificates-lasting",
    group: "objects",
    fact: "no certificate is about to expire",
    severity: "warn",
    cure: CURES.expiry,
    faults: certificatesThatAre("expiring"),
  },
  ...ADVICE,
  {
    id: "clocks-agree",
    group: "clocks",
    fact: "every clock is within a second of the hub's",
    severity: "warn",
    cure: CURES.clock,
    faults: skewedClocks,
  },
];
