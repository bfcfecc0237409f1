import { MAX_BLOCKED_KEYS, MAX_REVOCATIONS, type Revocation } from "@chancery/model";
import { isSilent, type Store, SUBJECTS } from "@chancery/store";
import type { BlockState, BodyOf, Removal, RevocationState } from "../api/index.ts";
import { HttpError } from "../http/http-error.ts";
import { type Survey, surveyOf } from "../hub/survey.ts";
import { clustersOf } from "../views/clusters.ts";
import { revocationEntry } from "../views/hub-file.ts";
import { objectNamed } from "../views/names.ts";

/** Why it would be rash to remove it, if it would. */
function signOfLife(survey: Survey, name: string): string | undefined {
  if (survey.builders.every((builder) => isSilent(builder) || builder.notice.trouble))
    return `No builder reads NATS, so cluster ${name} may be live. Start one`;
  const cluster = clustersOf(survey).find((one) => one.name === name);
  return cluster?.stale ? undefined : `Cluster ${name} is live. Stop its watcher and wait until it is stale`;
}

export async function removeCluster(
  store: Store,
  { cluster, force }: BodyOf<"removeCluster">,
): Promise<Removal> {
  const [survey, memory] = await Promise.all([surveyOf(store), store.memory.recall(cluster, [])]);
  const { rulings, now, builders } = survey;
  if (!clustersOf(survey).some(({ name }) => name === cluster))
    throw new HttpError(404, `The hub knows no cluster ${cluster}; \`chancery status\` lists its clusters.`);
  const objection = !force && signOfLife(survey, cluster);
  if (objection) throw new HttpError(409, `${objection}, or pass --force to empty its proxies regardless.`);

  const fleets = survey.fleets.filter(({ head }) => Object.hasOwn(head?.positions ?? {}, cluster));
  const lastEpoch = Math.max(
    (rulings.removalOf(cluster)?.epoch ?? -1) + 1,
    memory?.position.epoch ?? 0,
    ...fleets.map(({ head }) => head?.positions[cluster]?.epoch ?? 0),
    ...builders.map(({ notice }) => notice.clusters.find(({ name }) => name === cluster)?.epoch ?? 0),
  );
  await store.decisions.record([
    rulings.overrule(SUBJECTS.removal(cluster), String(lastEpoch), now),
    rulings.overrule(SUBJECTS.binding(cluster), "", now),
  ]);
  return {
    cluster,
    fleets: fleets.map(({ name }) => name),
    listed: rulings.listingOf(cluster) !== undefined,
  };
}

/** A name that the hub does not know is revoked all the same: it may have been wiped, or the cluster may be yet to come. */
export async function revoke(store: Store, target: Revocation): Promise<RevocationState> {
  const survey = await surveyOf(store);
  const { rulings, now } = survey;
  if (rulings.revocations().length >= MAX_REVOCATIONS && !rulings.isRevoked(target)) {
    const cure = "lift those of proxies whose certificates have expired";
    throw new HttpError(409, `The hub holds ${MAX_REVOCATIONS} revocations, which is its limit; ${cure}.`);
  }
  await store.decisions.record([rulings.overrule(SUBJECTS.revocation(target), JSON.stringify(target), now)]);
  return stateOf(survey, target, true);
}

export async function liftRevocation(store: Store, target: Revocation): Promise<RevocationState> {
  const survey = await surveyOf(store);
  const { rulings, now } = survey;
  const name = target.cluster ? `Cluster ${target.cluster}` : `Proxy ${target.proxy}`;
  if (rulings.isFiled(target))
    throw new HttpError(409, `${name} is revoked in the hub file; take its entry out of \`revoked\` first.`);
  if (!rulings.isRevoked(target)) throw new HttpError(404, `${name} is not revoked; check its spelling.`);
  await store.decisions.record([rulings.overrule(SUBJECTS.revocation(target), "", now)]);
  return stateOf(survey, target, false);
}

const stateOf = (survey: Survey, target: Revocation, revoked: boolean): RevocationState => ({
  entry: revocationEntry(target),
  revoked,
  filed: survey.rulings.isFiled(target),
  recognised:
    clustersOf(survey).some(({ name }) => name === target.cluster) ||
    survey.fleets.some(({ name }) => target.proxy?.startsWith(`${name}/`)),
});

/** A key that the hub does not know is blocked all the same: it may be yet to come. */
export async function blockKey(
  store: Store,
  { fingerprint, by, lift }: BodyOf<"blockKey">,
): Promise<BlockState> {
  const { rulings, now, fleets } = await surveyOf(store);
  const filed = rulings.hubFile?.blockedKeys?.includes(fingerprint) ?? false;
  if (lift && filed)
    throw new HttpError(409, "That key is blocked in the hub file; take it out of `blockedKeys` first.");
  if (!lift && rulings.blockedKeys.size >= MAX_BLOCKED_KEYS && !rulings.blockedKeys.has(fingerprint))
    throw new HttpError(
      409,
      `The hub blocks ${MAX_BLOCKED_KEYS} keys, which is its limit; lift those whose certificates have expired.`,
    );

  const clusters = [...new Set(fleets.flatMap(({ head }) => Object.keys(head?.positions ?? {})))];
  // Read before the builders take the key out of their tables, but never waited for.
  const tables = Promise.all(
    clusters.map((cluster) => store.reports.objects(cluster, "certificates").all()),
  ).catch(() => []);
  await store.decisions.record([rulings.overrule(SUBJECTS.block(fingerprint), lift ? "" : by, now)]);
  const secrets = (await tables).flatMap((table, index) =>
    [...table].flatMap(([key, { certificate }]) =>
      certificate?.keyFingerprint === fingerprint ? objectNamed(`${clusters[index]}/${key}`) : [],
    ),
  );
  return { fingerprint, blocked: !lift, filed, secrets };
}
