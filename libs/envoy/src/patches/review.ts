import type { FleetPatch } from "@chancery/gateway-api";
import { encode, type Json, raw } from "@chancery/proto";
import { resourceKey, secretName } from "@chancery/xds";
import { ADS } from "../ads.ts";
import { privilegeOf } from "./confinement.ts";
import { pitfallOf } from "./pitfalls.ts";
import { isFromEdge, type Reference, referencesOf } from "./references.ts";

export interface Objection extends raw.Fault {
  /** One of the status's reasons. */
  readonly reason: "Invalid" | "NotAllowed";
}

/** A resource that a patch has come to name. */
export interface Need extends Omit<Reference, "field"> {
  readonly path: raw.Path;
}

export type Review = { readonly objection: Objection } | { readonly needs: readonly Need[] };

/** Something about a message that matters if the patch brought it. */
type Finding = { readonly identity: string } & ({ readonly objection: Objection } | { readonly need: Need });

const SOURCE = "envoy.config.core.v3.ConfigSource";

/** A patch names a Secret as its namespace does, and need not know the bytes by which the edge must be named. */
function connect({ type, json }: raw.Node, { secrets }: FleetPatch): void {
  const edge = () => raw.readRaw(SOURCE, encode(SOURCE, ADS));
  if (type.endsWith(".Rds") && isFromEdge(json.config_source)) json.config_source = edge();
  if (type.endsWith(".EdsClusterConfig") && isFromEdge(json.eds_config)) json.eds_config = edge();
  if (!type.endsWith(".SdsSecretConfig") || !isFromEdge(json.sds_config)) return;
  const secret = secrets.find(({ name }) => name === json.name);
  Object.assign(json, { sds_config: edge() }, secret && { name: secretName(secret) });
}

function findingsOf(node: raw.Node, { access, secrets }: FleetPatch): Finding[] {
  const { holder, type, json, path } = node;
  const about = (field: string | undefined, value: Json | undefined) => ({
    identity: JSON.stringify([holder, type, field, value]),
    at: field ? [...path, field] : path,
  });
  const objecting = (reason: Objection["reason"], field: string | undefined, message: string): Finding => {
    const { identity, at } = about(field, field ? json[field] : json);
    return { identity, objection: { reason, path: at, message } };
  };
  const pitfall = pitfallOf(node);
  return [
    ...(pitfall ? [objecting("Invalid", pitfall.field, pitfall.why)] : []),
    ...(access === "Privileged" ? [] : privilegeOf(node)).map(({ field, why }) =>
      objecting("NotAllowed", field, `${why}; remove it, or ask for Privileged access to the fleet`),
    ),
    ...referencesOf(node).map(({ field, ...ref }): Finding => {
      if (ref.type === "secret" && !secrets.some((secret) => secretName(secret) === ref.name))
        return objecting(
          "NotAllowed",
          field,
          "must be the name of a Secret in spec.certificateRefs; list it there",
        );
      const { identity, at } = about(field, resourceKey(ref));
      return { identity, need: { ...ref, path: at } };
    }),
  ];
}

/** What a message held before the patch, and so is not the patch's to answer for. */
export const baselineOf = (message: string, json: raw.JsonObject, patch: FleetPatch): ReadonlySet<string> =>
  new Set(
    raw.nodesIn(message, json).flatMap((node) => findingsOf(node, patch).map(({ identity }) => identity)),
  );

/** Judges a message that a patch has added or changed, and completes its references in place. */
export function review(
  message: string,
  json: raw.JsonObject,
  patch: FleetPatch,
  baseline: ReadonlySet<string> = new Set(),
): Review {
  const fault = raw.faultIn(message, json);
  if (fault) return { objection: { reason: "Invalid", ...fault } };
  for (const node of raw.nodesIn(message, json)) connect(node, patch);
  const needs: Need[] = [];
  for (const finding of raw.nodesIn(message, json).flatMap((node) => findingsOf(node, patch))) {
    if (baseline.has(finding.identity)) continue;
    if ("objection" in finding) return finding;
    needs.push(finding.need);
  }
  return { needs };
}
