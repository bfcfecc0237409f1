/** By nearest rank, so the result is always one of the values. */
export function percentile(values: readonly number[], rank: number): number {
  const value = values.toSorted((a, b) => a - b)[Math.ceil((rank * values.length) / 100) - 1];
  if (value === undefined) throw new Error(`${values.length} values have no percentile ${rank}`);
  return value;
}
