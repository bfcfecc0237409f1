import { percentile } from "../../../bench/percentile.ts";
import type { Service } from "../deployment/service.ts";

/** In MiB, after a full garbage collection. `live` is the heap and the buffers outside it. */
export interface Sample {
  live: number;
  resident: number;
}

/** How much each may grow: the larger of the two. Resident memory also holds what the allocator has kept. */
const ALLOWED = { live: { mib: 2, share: 0.05 }, resident: { mib: 16, share: 0.15 } };
const LEAST_SAMPLES = 9;

export interface Trend {
  process: string;
  /** Medians of the middle and the last third of the samples. The first third is for caches to fill. */
  middle: Sample;
  last: Sample;
  isFlat: boolean;
}

export async function sample(service: Service): Promise<Sample> {
  const { heapUsed, external, rss } = await service.memory();
  return { live: (heapUsed + external) / 2 ** 20, resident: rss / 2 ** 20 };
}

/** Undefined if there are too few samples to say. */
export function trendOf(process: string, samples: readonly Sample[]): Trend | undefined {
  if (samples.length < LEAST_SAMPLES) return undefined;
  const third = Math.floor(samples.length / 3);
  const [middle, last] = [medianOf(samples.slice(-2 * third, -third)), medianOf(samples.slice(-third))];
  const isFlat = (["live", "resident"] as const).every(
    (part) => last[part] - middle[part] <= Math.max(ALLOWED[part].mib, ALLOWED[part].share * middle[part]),
  );
  return { process, middle, last, isFlat };
}

function medianOf(samples: readonly Sample[]): Sample {
  const median = (part: keyof Sample) =>
    percentile(
      samples.map((one) => one[part]),
      50,
    );
  return { live: median("live"), resident: median("resident") };
}
