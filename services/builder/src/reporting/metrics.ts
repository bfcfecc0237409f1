import type { Bus } from "@chancery/bus";
import { expiringFrom, KINDS } from "@chancery/model";
import { HOLD_REASONS, SILENT_AFTER_MS } from "@chancery/store";
import type { Metrics, Sample } from "@chancery/telemetry";
import type { Cluster } from "../cluster.ts";
import type { ClusterReporter } from "./cluster-reporter.ts";
import type { FleetTracker } from "./fleet-tracker.ts";
import type { KnownObject } from "./known-objects.ts";
import type { SelfKnowledge } from "./presence.ts";

export interface Observed {
  readonly bus: Bus;
  readonly clusters: ReadonlyMap<string, Cluster>;
  readonly reporters: ReadonlyMap<string, ClusterReporter>;
  readonly trackers: ReadonlyMap<string, FleetTracker>;
}

/** Only this many certificates get series of their own: those that most need attention. */
const MAX_CERTIFICATE_SERIES = 1_000;

function urgentCertificates({ reporters }: Observed) {
  const certificates = [...reporters].flatMap(([cluster, reporter]) =>
    [...reporter.keys.certificates].flatMap((key) => {
      const secret = reporter.get(key)?.object;
      if (secret?.kind !== "Secret") return [];
      const expiry = Date.parse(secret.certificate.notAfter);
      const start = Date.parse(secret.certificate.notBefore);
      return {
        labels: { cluster, secret: `${secret.metadata.namespace}/${secret.metadata.name}` },
        expiry,
        life: expiry - start,
        dueAt: expiringFrom(start, expiry),
      };
    }),
  );
  return certificates.sort((a, b) => a.dueAt - b.dueAt).slice(0, MAX_CERTIFICATE_SERIES);
}

function* troubled(
  { reporters }: Observed,
  counts: (known: KnownObject) => boolean,
): Iterable<Sample<"cluster" | "kind">> {
  for (const [cluster, reporter] of reporters) {
    const found = [...reporter.keys.problems].flatMap((key) => reporter.get(key) ?? []).filter(counts);
    for (const kind of KINDS) yield [{ cluster, kind }, found.filter(({ ref }) => ref.kind === kind).length];
  }
}

function* proxies({ trackers }: Observed): Iterable<Sample<"fleet" | "state">> {
  for (const [fleet, { writer, progress }] of trackers) {
    if (!writer.owned) continue;
    const counts = { current: 0, behind: 0, refusing: 0, starting: 0, unknown: 0 };
    for (const { notice, ageMs } of progress) {
      for (const { accepted, answered, proxies } of notice.progress) {
        if (ageMs > SILENT_AFTER_MS) counts.unknown += proxies;
        else if (answered === 0) counts.starting += proxies;
        else if (accepted < answered) counts.refusing += proxies;
        else
          counts[answered < writer.revisionBefore(ageMs + SILENT_AFTER_MS) ? "behind" : "current"] += proxies;
      }
    }
    for (const [state, count] of Object.entries(counts)) yield [{ fleet, state }, count];
  }
}

/** Labels are bounded by the clusters, fleets and kinds, and by the limit above. */
export function exportGauges(metrics: Metrics, observed: Observed & SelfKnowledge): void {
  const { bus, clusters, reporters } = observed;
  const perCluster = (name: string, help: string, read: (cluster: Cluster) => number) =>
    metrics.gauge(name, help, ["cluster"], () =>
      Array.from(clusters.values(), (one) => [{ cluster: one.name }, read(one)]),
    );

  perCluster(
    "cluster_silence_seconds",
    "Time since a cluster was last known to be current",
    ({ silence }) => {
      return (silence.watcherSilence + silence.sourceSilence) / 1000;
    },
  );
  perCluster("consumer_lag_messages", "A cluster's messages that the builder has yet to read", ({ name }) =>
    bus.backlog(name),
  );
  perCluster(
    "certificates",
    "Secrets that a listener uses",
    ({ name }) => reporters.get(name)?.keys.certificates.size ?? 0,
  );

  perCluster(
    "cluster_claimants",
    "Other live clusters that claim a cluster's name",
    ({ name }) => observed.standingOf(name).claimants.length,
  );
  metrics.gauge("owned_fleets", "Fleets that this builder owns", [], () => [
    [{}, [...observed.trackers.values()].filter(({ writer }) => writer.owned).length],
  ]);
  metrics.gauge(
    "hub_file_in_effect",
    "Whether this builder's hub file is good, and the one in effect",
    [],
    () => {
      const { held, inEffect, fault } = observed.hubFileReport();
      return [[{}, Number(held === inEffect && !fault)]];
    },
  );

  metrics.gauge(
    "operator_connected",
    "Whether a cluster's operator, once seen, still reads its statuses",
    ["cluster"],
    () =>
      [...reporters]
        .filter(([, { outbox }]) => outbox.operator === "connected" || outbox.operator === "lost")
        .map(([cluster, { outbox }]) => [{ cluster }, Number(outbox.operator === "connected")]),
  );
  metrics.gauge("refused_objects", "Objects whose current content is refused", ["cluster", "kind"], () =>
    troubled(observed, ({ refusal }) => refusal !== undefined),
  );
  metrics.gauge(
    "held_back_objects",
    "Refused objects whose last accepted form is served",
    ["cluster", "kind"],
    () => troubled(observed, ({ heldBack }) => heldBack),
  );
  metrics.gauge("held_changes", "Objects whose changes a fleet holds back, by why", ["fleet", "reason"], () =>
    [...observed.trackers].flatMap(([fleet, { writer }]) => {
      const { held } = writer.steward.head;
      return writer.owned ? HOLD_REASONS.map((reason) => [{ fleet, reason }, held[reason] ?? 0]) : [];
    }),
  );
  metrics.gauge("proxies", "Connected proxies, by how they stand with their fleet", ["fleet", "state"], () =>
    proxies(observed),
  );
  metrics.gauge(
    "certificate_expiry_timestamp_seconds",
    "When a served certificate expires",
    ["cluster", "secret"],
    () => urgentCertificates(observed).map(({ labels, expiry }) => [labels, expiry / 1000]),
  );
  metrics.gauge(
    "certificate_lifetime_seconds",
    "How long a served certificate was issued for",
    ["cluster", "secret"],
    () => urgentCertificates(observed).map(({ labels, life }) => [labels, life / 1000]),
  );
}
