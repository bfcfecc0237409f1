import type { Outcome } from "./advance.ts";

/** Keeps a step that is undone as fast as it is made from spinning. */
const AFTER_PROGRESS_MS = 250;
const LEAST_WAIT_MS = 1_000;
const MOST_WAIT_MS = 30_000;
/** A quarter of Cloudflare's limit, which is shared with the user's other tokens and their dashboard. */
const CLOUDFLARE_MS_PER_HOST = 1_000;

/** How long until the next turn. The longer nothing has happened, the more seldom it looks. */
export function pauseAfter({ cutover, status, hasProgressed }: Outcome, idleMs: number): number {
  if (hasProgressed) return AFTER_PROGRESS_MS;
  const asked = status.hosts.filter(({ phase, proxied }) => phase !== "Moved" || proxied);
  const calls = cutover?.spec.dns.cloudflare ? asked.length : 0;
  return Math.max(LEAST_WAIT_MS, Math.min(idleMs / 5, MOST_WAIT_MS), calls * CLOUDFLARE_MS_PER_HOST);
}
