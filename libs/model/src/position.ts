/** Where a message stands among all that was ever published for its cluster. */
export interface Position {
  readonly epoch: number;
  readonly sequence: number;
}

export const ORIGIN: Position = { epoch: 0, sequence: 0 };

export const comparePositions = (a: Position, b: Position): number =>
  a.epoch - b.epoch || a.sequence - b.sequence;

export const laterPosition = (a: Position, b: Position): Position => (comparePositions(a, b) < 0 ? b : a);

/** By cluster name. */
export type Positions = Readonly<Record<string, Position>>;

/** The clusters of which `candidate` has read less than `known` has. */
export const clustersBehind = (candidate: Positions, known: Positions): string[] =>
  Object.entries(candidate)
    .filter(
      ([cluster, at]) => Object.hasOwn(known, cluster) && comparePositions(at, known[cluster] ?? ORIGIN) < 0,
    )
    .map(([cluster]) => cluster);
