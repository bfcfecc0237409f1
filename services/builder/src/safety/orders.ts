import { type FleetOrders, WHOLE_FLEET } from "@chancery/store";
import type { Holds } from "./holds.ts";

/**
 * Carries out the releases that are new. One `forgives` the removals so far if it names the whole fleet or a held
 * deletion, and `endsBake` if it names the whole fleet and nothing else was held.
 */
export function carryOutReleases(
  holds: Holds,
  { releases }: FleetOrders,
): { forgives: boolean; endsBake: boolean } {
  const fresh = releases.filter(({ turn }) => turn > holds.releasedAt);
  const isWhole = fresh.some(({ object }) => object === WHOLE_FLEET);
  const forgives = isWhole || fresh.some(({ object }) => holds.get(object)?.reason === "mass-deletion");
  const stopped = holds.heldFor("mass-deletion", "refused", "failed");
  const endsBake = isWhole && holds.stage !== undefined && holds.size === holds.heldFor("rollout").length;
  for (const key of stopped)
    if (isWhole || fresh.some(({ object }) => object === key)) holds.relabel(key, "rollout");
  if (isWhole) holds.renderingFault = undefined;
  holds.releasedAt = Math.max(holds.releasedAt, ...fresh.map(({ turn }) => turn));
  return { forgives, endsBake };
}

/** The forms that rollbacks ask for. That of one object goes before the fleet's. */
export function pinsIn({ standing }: FleetOrders): Map<string, { form: string; by: string }> {
  const widestFirst = [...standing].sort(([a], [b]) => Number(b === WHOLE_FLEET) - Number(a === WHOLE_FLEET));
  return new Map(
    widestFirst.flatMap(([, { forms, by }]) =>
      Object.entries(forms).map(([key, form]) => [key, { form, by }] as const),
    ),
  );
}

/** Makes the holds match the freeze and the rollbacks that stand. */
export function obey(holds: Holds, orders: FleetOrders, pins: ReturnType<typeof pinsIn>): void {
  for (const key of holds.heldFor("rolled-back")) if (!pins.has(key)) holds.relabel(key, "rollout");
  for (const [key, { form, by }] of pins)
    holds.set(key, { form, reason: "rolled-back", message: `by ${by}` });
  applyFreeze(holds, orders);
}

export function applyFreeze(holds: Holds, orders: FleetOrders): void {
  const freeze = orders.standing.get(WHOLE_FLEET);
  for (const key of holds.heldFor(freeze ? "rollout" : "frozen"))
    holds.relabel(key, freeze ? "frozen" : "rollout", freeze && `by ${freeze.by}`);
}
