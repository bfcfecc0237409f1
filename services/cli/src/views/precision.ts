const FINEST_MS = 0.1;

const decadeOf = (value: number): number => 10 ** Math.floor(Math.log10(value));

const toStep = (value: number, step: number): string =>
  (Math.round(value / step) * step).toFixed(step < 1 ? 1 : 0);

/**
 * Milliseconds, to three digits at most. An uncertainty is rounded up to one digit, and the value has no digit
 * finer than that one.
 */
export function measured(value: number, uncertainty = 0): string {
  const finest = Math.max(FINEST_MS, decadeOf(value) / 100);
  if (uncertainty === 0) return value < FINEST_MS / 2 ? "<0.1 ms" : `${toStep(value, finest)} ms`;
  const decade = Math.max(finest, decadeOf(uncertainty));
  const bound = Math.ceil(uncertainty / decade) * decade;
  const step = decadeOf(bound);
  return `${toStep(value, step)} ±${toStep(bound, step)} ms`;
}

/** One digit. */
export const estimated = (value: number): string =>
  `~${toStep(Math.max(FINEST_MS, value), Math.max(FINEST_MS, decadeOf(value)))} ms`;
