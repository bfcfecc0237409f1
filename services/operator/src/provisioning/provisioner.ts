import { checkFleetSpec, type Fleet, isReservedPort } from "@chancery/model";
import { type Applier, Conflict } from "@chancery/source";
import { describeError } from "@chancery/telemetry";
import { z } from "zod";
import type { JobContext } from "../job.ts";
import { FLEET } from "../object-types.ts";
import { soleGatewayOf } from "../sole-gateway.ts";
import { objectNameOf } from "./names.ts";
import type { ProxyOptions } from "./options.ts";
import { Provisioned } from "./provisioned.ts";
import type { Member, Roster } from "./roster.ts";
import { portName, readService } from "./service.ts";
import type { Standing } from "./standing.ts";

const available = z.object({ status: z.object({ availableReplicas: z.int().min(1) }) });

export interface ProvisionerParts extends JobContext {
  readonly proxies: ProxyOptions;
  readonly applier: Applier;
  readonly roster: Roster;
}

export interface Outcome {
  /** Undefined for a fleet that has no Gateway. */
  readonly standing: Standing | undefined;
  /** Something is to be removed, once it is certain that nobody needs it. */
  readonly isPutOff: boolean;
  readonly failure?: string;
}

/** Brings one fleet's objects into line with its Gateways and its Fleet. Throws `Conflict` to be called again. */
export async function provision(fleet: string, parts: ProvisionerParts): Promise<Outcome> {
  const { cluster, writer, applier, roster } = parts;
  const name = objectNameOf(fleet, writer.home.namespace);
  const objects = await Provisioned.read({
    objects: writer.objects,
    applier,
    name,
    mark: `${cluster}/${fleet}`,
  });
  const members = roster.membersOf(fleet);
  const gateway = members.find(({ ref }) => ref.kind === "Gateway");
  if (!gateway) {
    const isPutOff = Object.keys(objects.stored).length > 0 && !roster.isComplete(fleet);
    if (!isPutOff) await objects.remove();
    return { standing: undefined, isPutOff };
  }

  const spec = await readSpec(gateway, parts);
  if (spec.proxies === "External") {
    await objects.remove();
    return { standing: { runBy: "user" }, isPutOff: false };
  }

  const isMerged = !soleGatewayOf(fleet);
  const needed = members.flatMap(({ needs }) => needs.ports).filter((port) => !isReservedPort(port));
  const neededNames = new Set(needed.map(portName));
  const surplus = readService(objects.stored.Service).ports.filter(
    (port) => !neededNames.has(portName(port)),
  );
  const isPutOff = surplus.length > 0 && needed.length > 0 && !roster.isComplete(fleet);
  const isAwaited = roster.isAwaited(fleet);
  let failure: string | undefined;
  try {
    // With no accepted listener nothing is started. What runs stays, so that a bad edit costs nobody their address.
    if (needed.length > 0 && !isAwaited) {
      const ports = isPutOff ? [...needed, ...surplus] : needed;
      const shaping = isMerged ? {} : gateway.needs;
      await objects.converge({ cluster, fleet, name, options: parts.proxies, spec, gateway: shaping, ports });
    }
  } catch (error) {
    if (error instanceof Conflict) throw error;
    failure = describeError(error);
  }
  const standing: Standing = {
    runBy: "operator",
    name: `${name.namespace}/${name.name}`,
    isMerged,
    ...readService(objects.stored.Service),
    hasReadyProxy: available.safeParse(objects.stored.Deployment).success,
    failure,
  };
  return { standing, isPutOff, failure };
}

/** A Fleet that is missing or invalid is never taken for the defaults, which would reshape its pods. */
async function readSpec({ needs: { settings } }: Member, { writer }: JobContext): Promise<Fleet["spec"]> {
  if (settings === undefined) return { merge: "None" };
  const stored = await writer.objects.get(FLEET, { namespace: "", name: settings });
  if (!stored) throw new Error(`Fleet ${settings} does not exist; create it`);
  const checked = checkFleetSpec(stored);
  if (!checked.ok) throw new Error(`Fleet ${settings}: ${checked.refusal.field}: ${checked.refusal.message}`);
  return checked.value.spec;
}
