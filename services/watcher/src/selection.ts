import { DECIDING_KINDS, declareReferrers } from "@chancery/gateway-api";
import { Graph, type Write } from "@chancery/incremental";
import {
  CREDENTIAL_ENTRIES,
  kindIn,
  type ObjectRecord,
  type PublishedObject,
  REFERRED_KINDS,
  type SourceObject,
} from "@chancery/model";

/** A Secret in it is plain when it came from the source, and sealed when it was inherited from the stream. */
export interface Observed extends ObjectRecord<SourceObject | PublishedObject> {
  readonly file?: string;
  /** Of a Secret: it is wanted for its credentials, and not as a certificate. */
  readonly isForPolicies?: boolean;
}

/** By object key. Undefined is a deletion. */
export type ObservedChanges = Map<string, Observed | undefined>;

/** Whether an object of this key has a say in which Secrets are published. */
export const decidesOnSecrets = (key: string): boolean => DECIDING_KINDS.some((kind) => kind === kindIn(key));

const decidesOnBundles = (key: string): boolean =>
  decidesOnSecrets(key) || kindIn(key) === "BackendTLSPolicy";

const isSecret = (key: string): boolean => kindIn(key) === "Secret";

/** For a Secret whose referrers are not known. */
export function byContent(observed: Observed): Observed {
  const data = observed.object && "data" in observed.object ? observed.object.data : {};
  const isForPolicies = !data["tls.crt"] && CREDENTIAL_ENTRIES.some((entry) => data[entry]);
  return isForPolicies ? { ...observed, isForPolicies } : observed;
}

/** Lets a Secret or a ConfigMap leave its cluster only while something of ours may use it. */
export class Selection {
  readonly #graph = new Graph();
  /** The last accepted form, since that is what the builder serves while an object is refused. */
  readonly #deciders = this.#graph.input<SourceObject | PublishedObject>();
  readonly #candidates = this.#graph.input<Observed>();
  readonly #retained = this.#graph.input<true>();
  /** Published for the hub's sake, though nothing here names them any more. */
  readonly #kept = this.#graph.input<true>();
  /** Refused deciders whose last accepted form this process never saw. */
  readonly #unknown = new Set<string>();
  readonly #referrers = declareReferrers(this.#graph, this.#deciders);

  readonly #selected = this.#graph.map(this.#candidates, (candidate, key): Observed | undefined => {
    const purposes = this.#referrers.get(key);
    if (!purposes) return (this.#retained.get(key) ?? this.#kept.get(key)) && byContent(candidate);
    return purposes.every((one) => one === "credentials") ? { ...candidate, isForPolicies: true } : candidate;
  });

  /**
   * Gives the changes to publish. `published` names the Secrets and ConfigMaps that an earlier watcher had published:
   * they stay for as long as it cannot be known whether the builder still needs them.
   */
  apply(changes: ObservedChanges, published: readonly string[] = []): ObservedChanges {
    const passed: ObservedChanges = new Map();
    const writes: Write[] = [];
    for (const [key, observed] of changes) {
      if (REFERRED_KINDS.includes(kindIn(key))) writes.push(this.#candidates.set(key, observed));
      else passed.set(key, observed);
      if (!decidesOnBundles(key)) continue;

      if (!observed?.refusal) writes.push(this.#deciders.set(key, observed?.object));
      if (observed?.refusal && !this.#deciders.get(key)) this.#unknown.add(key);
      else this.#unknown.delete(key);
    }
    const doubtsSecrets = [...this.#unknown].some(decidesOnSecrets);
    const isInDoubt = (key: string) => (isSecret(key) ? doubtsSecrets : this.#unknown.size > 0);
    for (const key of published.filter(isInDoubt)) writes.push(this.#retained.set(key, true));
    for (const [key] of this.#retained.entries())
      if (!isInDoubt(key)) writes.push(this.#retained.set(key, undefined));

    for (const { key, after } of this.#graph.commit(writes).of(this.#selected)) passed.set(key, after);
    return passed;
  }

  /** Replaces the keys that are published whether or not anything names them. */
  keep(keys: ReadonlySet<string>): ObservedChanges {
    const all = new Set([...keys, ...Array.from(this.#kept.entries(), ([key]) => key)]);
    const writes = Array.from(all, (key) => this.#kept.set(key, keys.has(key) || undefined));
    return new Map(
      this.#graph
        .commit(writes)
        .of(this.#selected)
        .map(({ key, after }) => [key, after]),
    );
  }

  /** Whether the source has it. */
  has(key: string): boolean {
    return this.#candidates.get(key) !== undefined;
  }

  secretKeys(): string[] {
    return Array.from(this.#selected.entries(), ([key]) => key).filter(isSecret);
  }

  secret(key: string): Observed | undefined {
    return this.#selected.get(key);
  }
}
