// What `chancery cutover` does. It writes only a Cutover's spec and confirmations; the status is the operator's.
import type { Cutover, CutoverSpec, CutoverStatus, Side } from "@chancery/model";
import { Conflict, type Draft, type Manifest, type ObjectName } from "@chancery/source";
import { describeError } from "@chancery/telemetry";
import { CUTOVER, INGRESS } from "../object-types.ts";
import { merged } from "./changes/change.ts";
import { decide, hasEnded, isAtRest, UNSTARTED } from "./decide.ts";
import { gather } from "./facts/gather.ts";
import { type Surroundings, sensesFor } from "./facts/senses.ts";
import { instructionsFor, leaderOf } from "./plan/records.ts";
import { CONFIRMED, confirmedIn, readCutover } from "./stored.ts";
import { dnsOf } from "./turn.ts";

const ATTEMPTS = 10;

export type Cluster = Pick<Surroundings, "objects" | "listings">;

/** A merge patch of the spec. */
export type Settings = { readonly [Field in keyof CutoverSpec]?: unknown };

export interface Report extends ObjectName {
  /** Where the spec wants the hosts, which the status may not have caught up with. */
  readonly wanted: Side | undefined;
  /** Absent until an operator has taken it up. */
  readonly status: CutoverStatus | undefined;
}

const titleOf = ({ namespace, name }: ObjectName) => `Cutover ${namespace}/${name}`;

function checked(draft: Draft) {
  const { cutover, status, fault } = readCutover(draft);
  if (!cutover) throw new Error(`${titleOf(draft.metadata)}: ${fault}`);
  return { cutover, status };
}

function reportOn(manifest: Draft): Report {
  const { namespace, name } = manifest.metadata;
  const { cutover, status, fault } = readCutover(manifest);
  if (!status) throw new Error(`${titleOf(manifest.metadata)}: ${fault}`);
  return { namespace, name, wanted: cutover?.spec.to, status: manifest.status ? status : undefined };
}

/** By a listing, so that a plan can be made before the CRD is installed. */
async function find({ listings }: Cluster, { namespace, name }: ObjectName): Promise<Manifest | undefined> {
  return (await listings.list(CUTOVER, { namespace })).find(({ metadata }) => metadata.name === name);
}

async function existing(cluster: Cluster, name: ObjectName): Promise<Manifest> {
  const manifest = await find(cluster, name);
  if (!manifest)
    throw new Error(`${titleOf(name)} does not exist; \`chancery cutover status\` lists those that do`);
  return manifest;
}

/** A new one is for the Ingress of its own name, unless the settings name others. */
function withSettings(stored: Manifest | undefined, name: ObjectName, settings: Settings): Draft {
  const draft = stored ?? { metadata: name, spec: { ingresses: [name.name] } };
  return { ...draft, spec: merged(draft.spec, { ...settings, to: "Gateway" }) };
}

/** The operator writes the status all the while. */
async function insisting<T>(attempt: () => Promise<T>): Promise<T> {
  for (let left = ATTEMPTS; ; left--) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof Conflict) || left === 1) throw error;
    }
  }
}

/** The plan that the operator would make now, made from here. It changes nothing. */
export async function plan(
  surroundings: Surroundings,
  name: ObjectName,
  settings: Settings,
): Promise<Report> {
  const { cutover, status } = checked(withSettings(await find(surroundings, name), name, settings));
  const known = status.to === "Gateway" || !hasEnded(status) ? status : UNSTARTED;
  const stored = { ...known, to: "Gateway", phase: "Planning" } as const;
  const facts = await gather(await sensesFor(cutover, surroundings), cutover, stored, []);
  const planned = decide(cutover, stored, facts).status;
  const hosts = planned.hosts.map((host) => {
    const dns = dnsOf({ facts }, host);
    const isChanged =
      host.mover !== "ExternalDNS" && host.addresses.Gateway.length > 0 && !leaderOf(dns, planned.hosts);
    return {
      ...host,
      note: isChanged ? `Once the probes have passed: ${instructionsFor(host, dns, "Gateway")}` : undefined,
    };
  });
  return { ...name, wanted: "Gateway", status: { ...planned, hosts, phase: "Planning", failure: undefined } };
}

/** A completed Cutover takes no more steps, so to start it for an Ingress would silently do nothing. */
async function refuseLeftovers({ objects }: Cluster, { metadata, spec }: Cutover): Promise<void> {
  for (const name of spec.ingresses) {
    if (!(await objects.get(INGRESS, { namespace: metadata.namespace, name }))) continue;
    throw new Error(
      `${titleOf(metadata)} has completed; move Ingress ${name} with a Cutover of another name, and --ingresses ${name}`,
    );
  }
}

export function start(cluster: Cluster, name: ObjectName, settings: Settings): Promise<Report> {
  return insisting(async () => {
    const stored = await find(cluster, name);
    const draft = withSettings(stored, name, settings);
    const { cutover, status } = checked(draft);
    if (stored && isAtRest(cutover, status)) await refuseLeftovers(cluster, cutover);
    const { objects } = cluster;
    if (stored) return reportOn(await objects.update(CUTOVER, { ...stored, spec: draft.spec }));
    return objects.create(CUTOVER, draft).then(reportOn, (error) => {
      if (error instanceof Conflict) throw error;
      throw new Error(
        `${describeError(error)}; check the namespace, your rights, and that deploy/crds is applied`,
      );
    });
  });
}

export function abort(cluster: Cluster, name: ObjectName): Promise<Report> {
  return insisting(async () => {
    const stored = await existing(cluster, name);
    return reportOn(
      await cluster.objects.update(CUTOVER, { ...stored, spec: merged(stored.spec, { to: "Ingress" }) }),
    );
  });
}

export async function statuses(cluster: Cluster, name?: ObjectName): Promise<Report[]> {
  return (name ? [await existing(cluster, name)] : await cluster.listings.list(CUTOVER)).map(reportOn);
}

/** Gives the Cutovers that were waiting for it, since Ingresses of several namespaces may share a host. */
export function confirm({ objects, listings }: Cluster, host: string, namespace?: string): Promise<Report[]> {
  return insisting(async () => {
    const moving = (await listings.list(CUTOVER, namespace ? { namespace } : {})).flatMap((manifest) => {
      const { cutover, status } = readCutover(manifest);
      const progress = status?.hosts.find(({ name }) => name === host);
      const isDue = progress?.phase !== "Waiting" && cutover?.spec.to === status?.to;
      return status && progress && !hasEnded(status) ? [{ manifest, status, isDue }] : [];
    });
    const [first] = moving;
    if (!first) throw new Error(`no Cutover is moving ${host}; \`chancery cutover status\` lists the hosts`);
    const due = moving.filter(({ isDue }) => isDue);
    if (due.length === 0) {
      throw new Error(
        `${titleOf(first.manifest.metadata)} is not ready for ${host} to move: ${first.status.message}`,
      );
    }
    for (const { manifest, status } of due) {
      const confirmed = { leg: status.leg, hosts: [...new Set([...confirmedIn(manifest, status), host])] };
      const annotations = { ...manifest.metadata.annotations, [CONFIRMED]: JSON.stringify(confirmed) };
      await objects.update(CUTOVER, { ...manifest, metadata: { ...manifest.metadata, annotations } });
    }
    return due.map(({ manifest }) => reportOn(manifest));
  });
}
