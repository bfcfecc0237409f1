// Answers share a route if they share an Ingress, their listeners and their policy.
import { hashOfValue } from "@chancery/model";
import { pathOf } from "../input/parse.ts";
import { CLOSED_ANNOTATION } from "../marks.ts";
import { groupedBy, inBatches } from "../order.ts";
import type { Policy } from "../settings/policy.ts";
import type { Action, Answer } from "./answers.ts";
import { type Parent, parentRef } from "./foundation.ts";
import type { Manifests, Ref } from "./manifests.ts";
import { rulesOf } from "./rules.ts";

const MOST_RULES = 16;

export interface Host {
  readonly hostname: string;
  readonly http: Parent;
  readonly https: Parent;
  readonly answers: readonly Answer[];
}

function policyOf(action: Action): Policy {
  if (action.type === "refuse") return { respond: { status: action.status } };
  return action.type === "forward" ? action.policy : {};
}

const SUFFIXES = { forward: "", redirect: "-redirects", refuse: "-refusals", closed: "-closed" };

export function routeName({ name, rules }: Answer["ingress"], hostname: string): string {
  const isOnlyHost = rules.every(({ host }) => host === hostname);
  return isOnlyHost
    ? name
    : `${name}-${hostname.replace("*", "wildcard").replaceAll(".", "-") || "any-host"}`;
}

function writeRoutesOf(
  { hostname, http, https }: Host,
  answers: [Answer, ...Answer[]],
  out: Manifests,
): Ref[] {
  const [{ ingress, action, on }] = answers;
  const { namespace } = ingress;
  const parents = { https: [https], both: [https, http], http: [http], offloaded: [http] }[on];
  const name =
    routeName(ingress, hostname) + (on === "http" || on === "offloaded" ? `-${on}` : SUFFIXES[action.type]);
  const reasons = new Set(answers.flatMap(({ action }) => (action.type === "closed" ? action.reasons : [])));
  const annotations = reasons.size > 0 ? { [CLOSED_ANNOTATION]: [...reasons].join(", ") } : undefined;

  // The rules of one answer rely on their order, so they stay together.
  const rules = answers.map((answer) => rulesOf(answer, hostname, out));
  return inBatches(rules, MOST_RULES, ({ length }) => length).map((batch) => {
    const spec = {
      parentRefs: parents.map((parent) => parentRef(parent, namespace)),
      ...(hostname && { hostnames: [hostname] }),
      rules: batch.flat(),
    };
    return out.add({ kind: "HTTPRoute", namespace, name, ingress, annotations, spec });
  });
}

export function writeRoutes(hosts: readonly Host[], out: Manifests): void {
  const policyKey = ({ ingress, action }: Answer) => `${pathOf(ingress)} ${hashOfValue(policyOf(action))}`;
  const written = hosts.flatMap((host) =>
    groupedBy(host.answers, (answer) => `${policyKey(answer)} ${answer.on} ${answer.action.type}`).map(
      (answers) => ({
        answer: answers[0],
        routes: writeRoutesOf(host, answers, out),
      }),
    ),
  );
  for (const same of groupedBy(written, ({ answer }) => policyKey(answer))) {
    const { ingress, action } = same[0].answer;
    out.addPolicy(
      same.flatMap(({ routes }) => routes),
      granted(policyOf(action), ingress.namespace, out),
      ingress,
    );
  }
}

function granted(policy: Policy, namespace: string, out: Manifests): Policy {
  const service = policy.externalAuth?.backendRef;
  if (service) out.refer({ kind: "TrafficPolicy", namespace }, "Service", { namespace, ...service });
  return policy;
}
