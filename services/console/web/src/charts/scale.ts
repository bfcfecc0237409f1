/** Round values from 0, the last of which is at least `most`. */
export function ticksTo(most: number, about = 4): number[] {
  const rough = Math.max(most, 0.4) / about;
  const decade = 10 ** Math.floor(Math.log10(rough));
  const step = decade * ([1, 2, 5].find((factor) => factor * decade >= rough) ?? 10);
  const steps = Math.max(1, Math.ceil(most / step));
  return Array.from({ length: steps + 1 }, (_, index) => Number((index * step).toPrecision(3)));
}

/** Charts are drawn in percentages, so that they fit any width without measuring it. */
export const percent = (fraction: number): string => `${(fraction * 100).toFixed(3)}%`;

/** The largest value, unless that would flatten all the usual ones: it then runs off the end. */
export function scaleFor(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const median = sorted[sorted.length >> 1] ?? 0;
  return Math.max(0.1, Math.min(sorted.at(-1) ?? 0, 4 * median));
}
