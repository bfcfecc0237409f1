import type { Manifest, ObjectName, ObjectType } from "../objects.ts";
import { idOf } from "../versions.ts";
import { fileNameOf, GENERATED_DIRECTORY } from "./own-files.ts";
import { RawFile } from "./raw-file.ts";
import { Scanner } from "./scanner.ts";

/** Editors save by renaming a file away, so one counts as gone only after this long. */
export const SETTLE_MS = 300;

export interface Placed {
  readonly object: Manifest;
  /** Relative to the directory. */
  readonly file: string;
}

interface Known {
  current: RawFile;
  goneSince?: number | undefined;
  /** By plural. They stand while the file cannot be read. */
  readonly lastGood: Map<string, readonly Manifest[]>;
}

export const generatedFileOf = ({ kind }: ObjectType, name: ObjectName): string =>
  `${GENERATED_DIRECTORY}/${fileNameOf(kind, name)}`;

/** Our own files are replaced whole, so one that is broken or gone is just that. */
const isGenerated = (file: string): boolean => file.startsWith(`${GENERATED_DIRECTORY}/`);

/** Which file of a directory holds which object, as of the last `refresh`. */
export class ObjectIndex {
  readonly #scanner: Scanner<RawFile>;
  readonly #files = new Map<string, Known>();
  /** By plural. */
  readonly #objects = new Map<string, Map<string, Placed>>();

  constructor(root: string) {
    this.#scanner = new Scanner(root, {
      parse: (_, bytes) => new RawFile(bytes),
      failed: () => new RawFile(),
    });
  }

  get isSettled(): boolean {
    return [...this.#files.values()].every(({ goneSince }) => goneSince === undefined);
  }

  /** Gives the directories to watch. */
  refresh(): ReadonlySet<string> {
    const { readings, directories } = this.#scanner.scan();
    for (const [file, { parsed }] of readings) {
      const known = this.#files.get(file);
      if (known?.current !== parsed) this.#objects.clear();
      this.#files.set(file, { current: parsed, lastGood: known?.lastGood ?? new Map() });
    }
    for (const [file, known] of this.#files) {
      if (readings.has(file)) continue;
      known.goneSince ??= performance.now();
      if (!isGenerated(file) && performance.now() - known.goneSince < SETTLE_MS) continue;
      this.#files.delete(file);
      this.#objects.clear();
    }
    return directories;
  }

  /** By namespace and name. Of two definitions the first by file name counts, as it does for the watcher. */
  all(type: ObjectType): ReadonlyMap<string, Placed> {
    const cached = this.#objects.get(type.plural);
    if (cached) return cached;
    const objects = new Map<string, Placed>();
    for (const [file, { current, lastGood }] of [...this.#files].sort(([a], [b]) => (a < b ? 1 : -1))) {
      const held = current.objectsOf(type) ?? lastGood.get(type.plural) ?? [];
      if (held.length > 0 && !isGenerated(file)) lastGood.set(type.plural, held);
      else lastGood.delete(type.plural);
      for (const object of held.toReversed()) objects.set(idOf(object.metadata), { object, file });
    }
    this.#objects.set(type.plural, objects);
    return objects;
  }

  /** Throws if the object may be in a user's file that is broken. */
  find(type: ObjectType, name: ObjectName): Placed | undefined {
    const placed = this.all(type).get(idOf(name));
    if (placed) return placed;
    for (const [file, { current }] of this.#files) {
      const mayHoldIt = !isGenerated(file) && !current.objectsOf(type) && current.mentions(name.name);
      if (mayHoldIt)
        throw new Error(`${type.kind} ${idOf(name)} may be in ${file}, which is broken; mend it`);
    }
    return undefined;
  }

  /** Whether a file still holds what was last read from it. It costs one `stat`, and `refresh` one for each file. */
  isCurrent(file: string): boolean {
    return this.#scanner.isUnchanged(file);
  }
}
