import type { Service } from "@chancery/lifecycle";
import { modeOf } from "@chancery/model";
import { Conflict, type Following, type ObjectName, type Objects } from "@chancery/source";
import type { Logger } from "@chancery/telemetry";
import { Blocked } from "../certificates/mode.ts";
import { OUR_LABELS } from "../certificates/own-objects.ts";
import { readCertificate } from "../certificates/spec.ts";
import { STATE_OF, State } from "../certificates/state.ts";
import { SECRET, TLS_CERTIFICATE } from "../object-types.ts";
import { WorkQueue } from "../work-queue.ts";
import { withdrawLeftovers } from "./leftovers.ts";
import { Ledger } from "./stored/ledger.ts";
import type { AcmeOptions } from "./surroundings.ts";

/** Ends the order of a TLSCertificate that went, or left ACME, even if no operator ran at the time. */
export class Sweeper implements Service {
  readonly #objects: Objects;
  readonly #log: Logger;
  readonly #options: AcmeOptions;
  readonly #queue: WorkQueue;
  readonly #following: Following;
  readonly #stopping = new AbortController();

  constructor(objects: Objects, log: Logger, options: AcmeOptions) {
    this.#objects = objects;
    this.#log = log;
    this.#options = options;
    this.#queue = new WorkQueue((key) => this.#run(key), { task: "end an ACME order", log, concurrency: 2 });
    this.#following = objects.follow(SECRET, { labels: OUR_LABELS, metadataOnly: true }, (at, secret) => {
      const name = secret?.metadata.annotations?.[STATE_OF];
      if (name) this.review({ namespace: at.namespace, name });
    });
  }

  review({ namespace, name }: ObjectName): void {
    this.#queue.add(`${namespace}/${name}`);
  }

  unreadyBecause(): undefined {}

  async stop(): Promise<void> {
    this.#stopping.abort();
    this.#following.stop();
    await this.#queue.stop();
  }

  async #run(key: string): Promise<"done" | "again"> {
    const [namespace = "", name = ""] = key.split("/");
    try {
      return await this.#sweep({ namespace, name });
    } catch (error) {
      if (error instanceof Conflict) return "again";
      if (error instanceof Blocked) return "done";
      throw error;
    }
  }

  async #sweep(owner: ObjectName): Promise<"done" | "again"> {
    const objects = this.#objects;
    // Read first, so that an order begun after the owner was found missing is a conflict.
    const ledger = await Ledger.open(new State(objects, owner));
    if ((!ledger.record.order && ledger.record.leftovers.length === 0) || (await this.#isTended(owner))) {
      return "done";
    }
    if (ledger.record.order) await ledger.save(ledger.succeededBy(undefined, this.#options.now()));
    const retryAt = await withdrawLeftovers(ledger, {
      ...this.#options,
      ...owner,
      objects,
      log: this.#log.child({ object: `TLSCertificate/${owner.namespace}/${owner.name}` }),
      signal: this.#stopping.signal,
      reportOn: () => undefined,
    });
    return retryAt === undefined ? "done" : "again";
  }

  /** A mistake in its spec does not cost a TLSCertificate its order. */
  async #isTended(owner: ObjectName): Promise<boolean> {
    const manifest = await this.#objects.get(TLS_CERTIFICATE, owner);
    if (!manifest) return false;
    const { certificate } = readCertificate(manifest);
    return !certificate || modeOf(certificate) === "ACME";
  }
}
