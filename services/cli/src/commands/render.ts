import { existsSync } from "node:fs";
import { BuildGraph, problemsIn, readHubFile } from "@chancery/builder";
import { describeResource } from "@chancery/envoy";
import { describeRef, keyOf, type SourceRecord } from "@chancery/model";
import { formatProblem, readManifests } from "@chancery/source";
import { publishOffline } from "@chancery/watcher";
import type { ResourceType } from "@chancery/xds";
import { stringify } from "yaml";
import { EXIT, type ExitStatus } from "../exit.ts";
import { looseEndsIn } from "../loose-ends.ts";
import { standInSecretsFor } from "../stand-in-secrets.ts";
import { forTerminal } from "../text-log.ts";
import { clusterIn } from "../values.ts";

const sortedBy = <T>(items: Iterable<T>, key: (item: T) => string): T[] =>
  [...items].sort((a, b) => (key(a) < key(b) ? -1 : 1));

function describeFleet(name: string, graph: BuildGraph) {
  const resources = [...graph.resources()].flatMap(({ fleet, resource }) => (fleet === name ? resource : []));
  const ofType = (type: ResourceType) =>
    sortedBy(
      resources.filter((resource) => resource.type === type),
      (resource) => resource.name,
    ).map(describeResource);
  const scopes = ofType("scopes");
  return {
    name,
    listeners: ofType("listener"),
    ...(scopes.length > 0 && { scopes }),
    routes: ofType("routes"),
    clusters: ofType("cluster"),
    endpoints: ofType("endpoints"),
    secrets: ofType("secret"),
  };
}

export async function run(
  flags: { cluster: string; hub?: string; output: "yaml" | "json" },
  paths: string[],
): Promise<ExitStatus> {
  const cluster = clusterIn(flags.cluster);
  const absent = paths.find((path) => path !== "-" && !existsSync(path));
  if (absent !== undefined) throw new Error(`${forTerminal(absent)}: no such file or directory`);

  const { records, lines, problems } = await readManifests(paths);
  const graph = new BuildGraph();
  if (flags.hub) graph.setGlobalFleets((await readHubFile(flags.hub)).fleets);
  async function build(input: readonly SourceRecord[]) {
    const published = await publishOffline(cluster, input);
    const { fleets } = graph.apply(published.map((record) => ({ cluster, ref: record.ref, record })));
    return { fleets, statuses: sortedBy(graph.statuses(), ({ ref }) => keyOf(ref)) };
  }
  const { fleets, statuses } = await build(records);

  const result = {
    fleets: sortedBy(fleets, ({ name }) => name).map(({ name }) => describeFleet(name, graph)),
    statuses: statuses
      .filter(({ status }) => Object.keys(status).length > 0)
      .map(({ ref: { kind, namespace, name }, status }) => ({
        kind,
        ...(namespace && { namespace }),
        name,
        status,
      })),
  };
  process.stdout.write(
    flags.output === "json"
      ? `${JSON.stringify(result, null, 2)}\n`
      : stringify(result, { aliasDuplicateObjects: false }),
  );

  // A Secret that a TLSCertificate will bring is not missing, so problems are sought as if it were there.
  const standIns = await standInSecretsFor(records);
  const judged = standIns.length > 0 ? (await build([...records, ...standIns])).statuses : statuses;
  const imagined = new Set(standIns.map(({ ref }) => keyOf(ref)));

  // The source has already reported what it refused, with the line.
  const read = new Map(records.map((record) => [keyOf(record.ref), record]));
  for (const status of judged.filter(({ ref }) => !imagined.has(keyOf(ref)))) {
    const { file = "", refusal } = read.get(keyOf(status.ref)) ?? {};
    const line = lines.get(keyOf(status.ref));
    for (const problem of refusal ? [] : problemsIn(status)) {
      problems.push({ file, line, severity: "error", message: `${describeRef(status.ref)}: ${problem}` });
    }
    for (const { message } of status.advice) {
      problems.push({ file, line, severity: "warning", message: `${describeRef(status.ref)}: ${message}` });
    }
  }
  for (const { ref, message } of looseEndsIn(records)) {
    const key = keyOf(ref);
    problems.push({ file: read.get(key)?.file ?? "", line: lines.get(key), severity: "warning", message });
  }
  for (const problem of problems) console.error(formatProblem(problem));
  for (const { ref } of standIns)
    console.error(`note: ${describeRef(ref)} is yet to be issued, so the output lacks what it will serve`);
  if (fleets.length === 0)
    console.error("note: no Gateway of a class whose controller is chancery.dev/gateway-controller");
  return problems.some(({ severity }) => severity === "error") ? EXIT.foundProblem : EXIT.fine;
}
