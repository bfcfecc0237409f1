import { hostname, userInfo } from "node:os";
import type { BodyOf } from "@chancery/console";
import { clusterIn, fleetIn } from "../values.ts";
import type { HubFlags } from "./client.ts";
import { objectIn } from "./operands.ts";

export interface OrderFlags extends HubFlags {
  readonly fleet: string;
  readonly by?: string;
  readonly note?: string;
  readonly object?: string;
  readonly cluster?: string;
}

/** A container's user may have no name. */
export function whoAmI(): string {
  try {
    return `${userInfo().username}@${hostname()}`;
  } catch {
    return hostname();
  }
}

export const orderIn = ({ fleet, by, note = "" }: OrderFlags): BodyOf<"freeze"> => ({
  fleet: fleetIn(fleet),
  by: by || whoAmI(),
  note,
});

export function targetIn({ object, cluster }: OrderFlags): BodyOf<"release">["object"] {
  if (object !== undefined)
    return { ...objectIn(object), ...(cluster !== undefined && { cluster: clusterIn(cluster) }) };
  if (cluster !== undefined) throw new Error("--cluster says which --object is meant; give that too");
  return undefined;
}

export function revisionIn(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (/^[1-9]\d{0,14}$/.test(text)) return Number(text);
  throw new Error(`${JSON.stringify(text)}: write a revision, as \`chancery history\` lists them`);
}
