import { admit, describeRef } from "@chancery/model";
import { type Choice, findController } from "./input/controller.ts";
import { takeInventory } from "./input/inventory.ts";
import { EVERY_PATH } from "./matching/branch.ts";
import { type Answer, answersFor, toHttps } from "./output/answers.ts";
import { BackendTls } from "./output/backend-tls.ts";
import { type Target, writeFoundation } from "./output/foundation.ts";
import { writeGatewayClass } from "./output/gateway-class.ts";
import { isUnder, writeGateways } from "./output/gateways.ts";
import { writeIssuers } from "./output/issuers.ts";
import { type Manifest, Manifests } from "./output/manifests.ts";
import { writeRoutes } from "./output/routes.ts";
import { writePassthrough, writeStreams } from "./output/streams.ts";
import { type Finding, Report } from "./report.ts";
import { mergeServers } from "./servers/merge.ts";
import { EVERY_HOST, type Server } from "./servers/server.ts";
import { configure } from "./settings/settings.ts";

export interface MigrationOptions extends Choice, Target {
  /** Of the objects that name none. */
  readonly namespace: string;
}

export interface Migration {
  /** In the order in which to apply them. */
  readonly manifests: readonly Manifest[];
  readonly findings: readonly Finding[];
}

/** These hold whatever the input. */
const DIFFERENCES = {
  redirects: "A redirect to HTTPS, or to or from www, keeps a final slash, which nginx dropped",
  errors: "A backend that refuses connections gives 503, and not 502. Error pages have other words",
  streaming: "A request's body reaches the backend as it arrives, and not once it is whole",
};

/** A host's own 404 needs a rule only where a wider host's routes would otherwise get the request. */
function withoutNeedless404(answers: Answer[], { hostname }: Server, wide: readonly Server[]): Answer[] {
  const isCovered =
    hostname !== EVERY_HOST &&
    wide.some((other) => other.hostname === EVERY_HOST || isUnder(hostname, other.hostname));
  return isCovered
    ? answers
    : answers.filter(
        ({ action, on }) => action.type !== "refuse" || action.status !== 404 || on === "offloaded",
      );
}

/** An Ingress can hold what no route can, such as a path of over 1,024 characters. */
function reportRefusals(manifests: readonly Manifest[], report: Report): void {
  for (const manifest of manifests) {
    const admission = admit(manifest, "refuse");
    const { ref, refusal } = admission.outcome === "read" ? admission.record : {};
    if (ref && refusal)
      report.about(describeRef(ref)).blocking(refusal.field, `As written, it ${refusal.message}`);
  }
}

/** The same objects give the same result, in any order. Throws an `InputError` if they cannot be understood. */
export function migrate(input: readonly unknown[], options: MigrationOptions): Migration {
  const report = new Report();
  const inventory = takeInventory(input, options.namespace);
  const controller = findController(inventory, options, report);
  const configuration = configure(controller, inventory, report);
  const { global } = configuration;
  const fallback = controller.fallback && configuration.ingresses.at(-1);
  const { servers, passthroughs } = mergeServers({ ...configuration, inventory, fallback });

  const out = new Manifests();
  writeGatewayClass(options.gatewayClass, controller, inventory, report, out);
  const foundation = writeFoundation(options, controller, global, out);
  const listeners = writeGateways({ servers, passthroughs }, foundation, global, out);
  const hostOf = (hostname: string) => ({
    hostname,
    http: foundation.http,
    https: listeners.get(hostname) ?? foundation.https,
  });

  const surroundings = { global, backendTls: new BackendTls(out) };
  const wide = servers.filter(({ hostname }) => hostname === EVERY_HOST || hostname.startsWith("*"));
  const ending = servers.map((server) => ({
    ...hostOf(server.hostname),
    answers: withoutNeedless404(answersFor(server, surroundings), server, wide),
  }));
  const passing = passthroughs.map(({ hostname, ingress }) => ({
    ...hostOf(hostname),
    answers: [{ ingress, paths: [EVERY_PATH], action: toHttps(hostname, global), on: "http" as const }],
  }));
  writeRoutes([...ending, ...passing], out);
  for (const server of passthroughs) writePassthrough(server, hostOf(server.hostname).https, out);
  writeStreams(controller, report, { foundation, inventory, out });
  writeIssuers(inventory.issuers, foundation, report, out);

  for (const [subject, message] of Object.entries(DIFFERENCES))
    report.about("ingress-nginx").approximated(subject, message);
  const manifests = out.finish();
  reportRefusals(manifests, report);
  return { manifests, findings: report.findings };
}
