import { KINDS } from "@chancery/model";
import type { Source, SourceChanges, SourcedRecord } from "../source.ts";
import { type Connection, connect, type KubernetesOptions } from "./connection.ts";
import { DelayProbe } from "./delay-probe.ts";
import { recordOf } from "./record.ts";
import { Reflector } from "./reflector.ts";

interface Options extends KubernetesOptions {
  /** Leaves the watch delay unmeasured, since that writes a Lease. */
  readonly readOnly?: boolean;
}

/** The objects of a cluster, in all namespaces. */
export class KubernetesSource implements Source {
  readonly #connection: Connection;
  readonly #reflector: Reflector<SourcedRecord>;
  readonly #probe: DelayProbe | undefined;
  #following: Promise<void> | undefined;
  #probing: Promise<void> | undefined;

  constructor({ readOnly, ...options }: Options) {
    this.#connection = connect(options);
    this.#reflector = new Reflector(this.#connection, KINDS, recordOf);
    this.#probe = readOnly ? undefined : new DelayProbe(this.#connection);
  }

  start(onChanges: (changes: SourceChanges) => void): void {
    this.#following ??= this.#reflector.run((changes) => {
      onChanges(changes);
      // Any earlier, it would measure how busy this process is with the listing.
      this.#probing ??= this.#probe?.run();
    });
  }

  lastContact(): number {
    return this.#reflector.lastContact();
  }

  watchDelay(): number | undefined {
    return this.#probe?.median();
  }

  async stop(): Promise<void> {
    this.#connection.close();
    await Promise.all([this.#following, this.#probing]);
  }
}
