let origin = performance.timeOrigin;

/** Milliseconds since 1970, with a fraction: most hops take less than one. Follows the system clock if it steps. */
export function now(): number {
  const precise = origin + performance.now();
  const drift = Date.now() - precise;
  if (Math.abs(drift) < 5) return precise;
  origin += drift;
  return precise + drift;
}
