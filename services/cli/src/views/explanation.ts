import type { Explained, ExplainedBackend, Explanation } from "@chancery/console";
import { align, indented, paragraph, sections } from "../terminal/layout.ts";
import { type Line, type Span, toned } from "../terminal/screen.ts";
import { count, countProxies, fullNameOf, instant, nameOf, some } from "../terminal/words.ts";
import { MARKS } from "./marks.ts";

const SHOWN = 3;

type Step = [title: string, ...lines: Span[]];

function certificateOf({
  object,
  state,
  served,
  refusal,
  coversHost,
}: Explanation["certificates"][number]): Step {
  const facts =
    served && `${some(served.names, SHOWN)}; ${served.keyType}; until ${instant(served.notAfter)}`;
  return [
    "certificate",
    fullNameOf(object),
    ...(served && facts ? [facts, `serial ${served.serial}`] : []),
    ...(served && !coversHost ? [toned("warning", "it does not cover this host")] : []),
    ...(state === "expired" || state === "expiring" ? [toned("warning", `it is ${state}`)] : []),
    ...(refusal ? [toned("bad", `its latest content was refused: ${refusal}`)] : []),
  ];
}

function backendOf({ cluster, services, share, status, endpoints, endpointCount }: ExplainedBackend): Step {
  const [service, clusters] = [services[0], services.map((one) => one.cluster)];
  const target = service
    ? `${nameOf(service)} in ${some(clusters, SHOWN)}`
    : !status
      ? `cluster ${cluster}`
      : status < 400
        ? "the proxy itself"
        : "a backend that is not resolved";
  return [
    "backend",
    `${Number((share * 100).toFixed(1))}% to ${target}`,
    ...(services.length > 1 ? ["a proxy prefers its own cluster"] : []),
    status
      ? toned(status < 400 ? "faint" : "bad", `these requests get ${status}`)
      : `${count(endpointCount, "endpoint")}: ${some(endpoints, SHOWN, endpointCount)}`,
  ];
}

function stepsOf({
  listener,
  chain,
  certificates,
  virtualHost,
  rule,
  policies = [],
  patches = [],
  location,
  backends,
}: Explanation): Step[] {
  const steps: Step[] = [];
  if (listener) {
    const names = chain && `, ${some(chain.serverNames, SHOWN) || "any server name"}`;
    steps.push([
      "listener",
      `port ${listener.port}${names ?? ""}`,
      ...(chain?.origins.map(fullNameOf) ?? []),
    ]);
  }
  steps.push(...certificates.map(certificateOf));
  if (virtualHost) steps.push(["host", virtualHost.domain]);
  if (rule) steps.push(["rule", `spec.rules[${rule.index}] of ${fullNameOf(rule.route)}`, rule.match]);
  for (const { policy, effects } of policies) steps.push(["policy", fullNameOf(policy), effects.join(", ")]);
  if (patches.length > 0) steps.push(["patches", ...patches.map(fullNameOf)]);
  if (location) steps.push(["redirect", location]);
  return [...steps, ...backends.map(backendOf)];
}

function explanationOf(explanation: Explanation, width: number): Line[] {
  const { fleet, served, summary, nacks } = explanation;
  const rows = stepsOf(explanation).flatMap(([title, ...lines]) =>
    lines.map((line, index) => [toned("faint", index === 0 ? title : ""), line]),
  );
  return [
    [toned("strong", `Fleet ${fleet}`)],
    ...indented(align(rows)),
    ...paragraph(MARKS[served ? "ok" : "fail"], summary, width),
    ...nacks.flatMap(({ resource, proxies, node, message }) =>
      paragraph(
        ["    "],
        `${countProxies(proxies)} (such as ${node}) refused ${resource}: ${message.trim()}`,
        width,
      ),
    ),
  ];
}

export const viewExplanation = ({ method, url, fleets }: Explained, width: number): Line[] =>
  sections(
    [[`${method} ${url}`]],
    ...fleets.map((explanation) => explanationOf(explanation, width)),
    fleets.length === 0 ? [[...MARKS.fail, "There is no fleet to serve it; `chancery check` says why."]] : [],
  );
