import { hashOf } from "@chancery/model";
import type { IndexEntry, Snapshots } from "@chancery/store";
import { parseResourceKey, parseVersion, type RenderedResource } from "@chancery/xds";
import type { Ledger } from "../ledger.ts";
import type { Holds } from "./holds.ts";
import type { Rendition } from "./rendition.ts";

const READ_AT_ONCE = 64;

/**
 * What another release stored and this one renders differently. Left out are endpoints and secrets, and whatever
 * names something that ours no longer does, since that may be a revoked grant or a withdrawn Secret.
 */
async function earlierRendering(
  fleet: string,
  stored: ReadonlyMap<string, IndexEntry>,
  ledger: Ledger,
  snapshots: Snapshots,
): Promise<RenderedResource[]> {
  const differing = [...stored].flatMap(([key, { id, version }]) => {
    const ref = parseResourceKey(key);
    const ours = ref && ref.type !== "endpoints" && ref.type !== "secret" && ledger.resource(ref);
    return ours && hashOf(ours.body) !== parseVersion(version)?.hash ? { ours: { ...ours, ...ref }, id } : [];
  });
  const found: RenderedResource[] = [];
  for (let start = 0; start < differing.length; start += READ_AT_ONCE) {
    const turn = differing.slice(start, start + READ_AT_ONCE).map(async ({ ours, id }) => {
      const theirs = await snapshots.resource(fleet, id);
      const [named, slots] = [new Set(ours.dependsOn), new Set(ours.slots?.map((slot) => slot.id))];
      const isSafe =
        theirs?.dependsOn.every((key) => named.has(key)) && theirs.slots.every(({ id }) => slots.has(id));
      return theirs && isSafe ? { ...ours, body: theirs.body } : [];
    });
    found.push(...(await Promise.all(turn)).flat());
  }
  return found;
}

export interface RendererParts {
  readonly fleet: string;
  /** This builder's. */
  readonly release: string;
  readonly ledger: Ledger;
  readonly snapshots: Snapshots;
  readonly holds: Holds;
  readonly rendition: Rendition;
}

/** Which release's rendering most of a fleet's proxies get. It stays an earlier one's until ours has been through a rollout. */
export class Renderer {
  name: string;
  readonly #parts: RendererParts;
  /** The index of another release, until it has been compared with ours. */
  #foreign: ReadonlyMap<string, IndexEntry> | undefined;

  constructor(parts: RendererParts) {
    this.name = parts.release;
    this.#parts = parts;
  }

  get hasYetToCompare(): boolean {
    return this.#foreign !== undefined;
  }

  see(index: ReadonlyMap<string, IndexEntry>): void {
    if (this.name !== this.#parts.release && !this.#parts.rendition.hasInherited) this.#foreign = index;
  }

  /** The ledger must be settled. */
  async compare(): Promise<void> {
    const { fleet, release, ledger, snapshots, holds, rendition } = this.#parts;
    const foreign = holds.safeguards?.rollout && this.#foreign;
    rendition.inherit(foreign ? await earlierRendering(fleet, foreign, ledger, snapshots) : []);
    this.#foreign = undefined;
    if (holds.renderingFault?.release !== release) holds.renderingFault = undefined;
    if (rendition.hasInherited) holds.stage = undefined;
    else this.name = release;
  }

  accept(): void {
    if (this.#foreign) return;
    this.#parts.rendition.disinherit();
    this.#parts.holds.renderingFault = undefined;
    this.name = this.#parts.release;
  }
}
