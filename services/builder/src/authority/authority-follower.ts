import type { HubAuthority } from "@chancery/certs";
import { readAuthorityFolder, type Stoppable, Worker } from "@chancery/lifecycle";
import type { Logger } from "@chancery/telemetry";
import type { AuthoritySource } from "./signer.ts";

/** A change is taken when two reads this far apart agree, since a bundle cut between two certificates looks whole. */
const READ_EVERY_MS = 500;

const isSame = (a: HubAuthority, b: HubAuthority): boolean =>
  a.trust === b.trust && a.signer.certificate === b.signer.certificate;

/** Holds the last good contents of the CA's folder. */
export class AuthorityFollower implements AuthoritySource, Stoppable {
  current: HubAuthority;
  readonly #worker: Worker;
  #seen: HubAuthority;

  private constructor(directory: string, first: HubAuthority, log: Logger) {
    [this.current, this.#seen] = [first, first];
    const look = async () => this.#take(await readAuthorityFolder(directory), log);
    this.#worker = new Worker(look, { task: "reload the hub's CA", log, everyMs: READ_EVERY_MS });
    void this.#worker.kick();
  }

  /** Rejects if the folder is not good now. */
  static async open(directory: string, log: Logger): Promise<AuthorityFollower> {
    return new AuthorityFollower(directory, await readAuthorityFolder(directory), log);
  }

  stop(): Promise<void> {
    return this.#worker.stop();
  }

  #take(read: HubAuthority, log: Logger): void {
    const isSettled = isSame(read, this.#seen);
    this.#seen = read;
    if (!isSettled || isSame(read, this.current)) return;
    this.current = read;
    log.info({ signer: read.subject, trusted: read.trusted.length }, "reloaded the hub's CA");
  }
}
