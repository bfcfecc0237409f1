import type { Cutover, CutoverStatus, Side } from "@chancery/model";
import type { Environs, Estate } from "../facts/facts.ts";
import type { Ingress } from "../facts/shapes.ts";
import { type GatewaySide, gatewaySideOf } from "./gateway-side.ts";
import { ingressesOf, neighboursOf } from "./ingress-side.ts";

/** The objects that a plan is made from, sorted out once. */
export interface Scene {
  readonly cutover: Cutover;
  readonly to: Side;
  readonly estate: Estate;
  readonly environs: Environs;
  /** With the kept copy of any that was removed. */
  readonly ingresses: readonly Ingress[];
  /** The Ingresses that stay with the same nginx. */
  readonly neighbours: readonly Ingress[];
  gatewaySideOf(host: string): GatewaySide;
}

export function sceneOf(cutover: Cutover, status: CutoverStatus, estate: Estate, environs: Environs): Scene {
  const ingresses = ingressesOf(cutover, status, estate);
  return {
    cutover,
    to: status.to,
    estate,
    environs,
    ingresses,
    neighbours: neighboursOf(ingresses, environs.otherIngresses),
    gatewaySideOf: (host) => gatewaySideOf(host, cutover, estate),
  };
}
