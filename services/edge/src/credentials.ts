import { checkCredential } from "@chancery/certs";
import { type Confidential, CREDENTIAL_ENTRIES, hashOf } from "@chancery/model";
import type { Unsealer } from "@chancery/seal";
import type { Entry } from "@chancery/store";
import {
  type ResourceRef,
  ServedResource,
  type Slot,
  secretName,
  shownBodyOf,
  withSlotsFilled,
} from "@chancery/xds";
import { versionOf } from "./open-resource.ts";

interface Opened {
  readonly jwe: string;
  readonly content: Confidential;
}

function entryOf({ entry }: Slot) {
  const known = CREDENTIAL_ENTRIES.find((one) => one === entry);
  if (!known) throw new Error(`this release knows no credential ${JSON.stringify(entry)}; upgrade the edges`);
  return known;
}

async function open(slot: Slot, unsealer: Unsealer): Promise<Opened> {
  const { binding, plain } = await unsealer.open(slot.jwe);
  // Otherwise whoever can publish one Secret could have another's ciphertext opened into its own route.
  if (secretName(binding) !== slot.secret || binding.entry !== slot.entry)
    throw new Error(`it was sealed for ${binding.entry ?? "the key"} of ${secretName(binding)}`);
  // No builder could look at it, and Envoy would refuse the whole table, with its other hosts.
  const checked = checkCredential(entryOf(slot), plain);
  if (!checked.ok) throw new Error(checked.message);
  if (checked.content.reveal().length > slot.size) throw new Error("it is larger than its watcher said");
  return { jwe: slot.jwe, content: checked.content };
}

/** Fills the slots of one fleet's route tables. This is the only place where a credential is unsealed. */
export class Credentials {
  /** By table, then by slot: an edit of one route does not unseal every other host's passwords again. */
  readonly #opened = new Map<string, ReadonlyMap<string, Opened>>();

  /** A credential that cannot be opened fails alone: its blank admits nobody, and the rest of the table is served. */
  async fill(ref: ResourceRef, entry: Entry, unsealer: Unsealer) {
    const { body, dependsOn, origins, slots } = entry.resource;
    const before = this.#opened.get(ref.name);
    const opened = new Map<string, Opened>();
    const faults: Error[] = [];
    for (const slot of slots) {
      let found = before?.get(slot.id);
      try {
        // If it was only sealed anew, the copy that is open is as good.
        if (found?.jwe !== slot.jwe) found = await open(slot, unsealer);
      } catch (cause) {
        faults.push(new Error(`cannot open ${slot.entry} of the Secret ${slot.secret}`, { cause }));
      }
      if (found) opened.set(slot.id, found);
    }
    this.#opened.set(ref.name, opened);

    // Other content needs another version, or the proxies would not be sent the table once it can be opened.
    const shut = slots.flatMap(({ id }) => (opened.has(id) ? [] : id));
    const { revision, hash } = versionOf(entry);
    const version = { revision, hash: shut.length > 0 ? hashOf([hash, ...shut].join()) : hash };
    const contents = new Map(Array.from(opened, ([id, { content }]) => [id, content.reveal()]));
    const filled = withSlotsFilled(body, contents);
    const shown = () => shownBodyOf({ ...ref, body, origins });
    return { resource: new ServedResource(ref, version, filled, dependsOn, [], shown), faults };
  }

  forget({ type, name }: ResourceRef): void {
    if (type === "routes") this.#opened.delete(name);
  }
}
