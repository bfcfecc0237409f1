import type { Stoppable } from "@chancery/lifecycle";
import type {
  Commit,
  CommitOutcome,
  Entry,
  FleetRead,
  Logged,
  Proposal,
  Snapshots,
  StoredResource,
} from "../store.ts";
import { type Argument, type Connection, pairsIn, type Script } from "./connection.ts";
import {
  decodeCommit,
  decodeResource,
  encodeCommit,
  encodeResource,
  FLEETS_KEY,
  fleetKey,
  formatEntry,
  parseEntry,
} from "./format.ts";
import type { Hints } from "./hints.ts";
import {
  CLAIM,
  COMMIT,
  FLEET_KEYS,
  HEAD,
  HISTORY,
  INDEX,
  READ,
  RELEASE,
  RETIRE,
} from "./snapshot-scripts.ts";

type Row = [key: Buffer, entry?: Buffer, resource?: Buffer | null];
type RemovedRow = [logId: Buffer, row: Row];

const channelOf = (fleet: string): string => fleetKey(fleet, "commits");

const handoverChannelOf = (fleet: string): string => fleetKey(fleet, "handovers");

function entryIn([key, entry, resource]: Row): Entry | undefined {
  if (!entry) return undefined;
  if (!resource) throw new Error(`Redis has lost ${key}; set maxmemory-policy to noeviction, and flush it`);
  return { ...parseEntry(String(entry)), resource: decodeResource(resource) };
}

export class RedisSnapshots implements Snapshots {
  readonly #connection: Connection;
  readonly #hints: () => Hints;

  constructor(connection: Connection, hints: () => Hints) {
    this.#connection = connection;
    this.#hints = hints;
  }

  async claim(fleet: string, owner: string, leaseMs: number, rank = 0) {
    const [[owned, revision]] = await Promise.all([
      this.#run<[number, Buffer]>(CLAIM, fleet, [owner, handoverChannelOf(fleet), leaseMs, rank]),
      this.#connection.client.sadd(FLEETS_KEY, fleet),
    ]);
    return { owned: owned === 1, revision: Number(String(revision)) };
  }

  async release(fleet: string, owner: string): Promise<void> {
    await this.#run(RELEASE, fleet, [owner, handoverChannelOf(fleet)]);
  }

  async commit(fleet: string, proposal: Proposal): Promise<CommitOutcome> {
    const { owner, previous, commit, changes, hasPolicies } = proposal;
    const args: Argument[] = [owner, previous, commit.revision, encodeCommit(commit), channelOf(fleet)];
    args.push(hasPolicies ? 1 : 0);
    for (const [key, entry] of changes) {
      args.push(key, entry ? formatEntry(entry) : "", entry ? encodeResource(entry.resource) : "");
    }
    return String(await this.#run<Buffer>(COMMIT, fleet, args)) as CommitOutcome;
  }

  async head(fleet: string): Promise<Commit | undefined> {
    const commit = await this.#run<Buffer | null>(HEAD, fleet);
    return commit ? decodeCommit(commit) : undefined;
  }

  async index(fleet: string) {
    const reply = await this.#run<[Buffer, Buffer[]] | null>(INDEX, fleet);
    if (!reply) return undefined;
    const entries = new Map([...pairsIn(reply[1])].map(([key, entry]) => [key, parseEntry(entry)]));
    return { head: decodeCommit(reply[0]), entries };
  }

  async read(fleet: string, since: number): Promise<FleetRead | undefined> {
    const reply = await this.#run<[Buffer, Buffer, Row[], RemovedRow[], Buffer[]] | null>(READ, fleet, [
      since,
    ]);
    if (!reply) return undefined;
    const [form, commit, rows, removedRows, commits] = reply;
    const head = decodeCommit(commit);
    if (String(form) === "head") return { form: "head", head };

    const changes = new Map(rows.map((row) => [String(row[0]), entryIn(row)]));
    const removed = removedRows.flatMap(([logId, row]) => {
      const entry = entryIn(row);
      return entry ? { ...entry, key: String(row[0]), revision: Number.parseInt(String(logId), 10) } : [];
    });
    if (String(form) === "whole") return { form: "whole", head, changes, removed };
    return { form: "changes", head, changes, removed, commits: commits.map(decodeCommit) };
  }

  async history(fleet: string): Promise<Logged[]> {
    const entryOrNone = (text: string) => (text ? parseEntry(text) : undefined);
    return (await this.#run<[Buffer, Buffer, Buffer][]>(HISTORY, fleet)).map(
      ([previous, commit, changes]) => ({
        previous: Number(String(previous)),
        commit: decodeCommit(commit),
        changes: (JSON.parse(String(changes)) as [string, string, string][]).map(([key, after, before]) => ({
          key,
          before: entryOrNone(before),
          after: entryOrNone(after),
        })),
      }),
    );
  }

  async resource(fleet: string, id: string): Promise<StoredResource | undefined> {
    const bytes = await this.#connection.client.hgetBuffer(fleetKey(fleet, "resources"), id);
    return bytes ? decodeResource(bytes) : undefined;
  }

  onCommit(fleet: string, listener: () => void): Stoppable {
    return this.#hints().listen(channelOf(fleet), listener);
  }

  onHandover(fleet: string, listener: () => void): Stoppable {
    return this.#hints().listen(handoverChannelOf(fleet), listener);
  }

  fleets(): Promise<string[]> {
    return this.#connection.client.smembers(FLEETS_KEY);
  }

  async retire(fleet: string, owner: string): Promise<void> {
    if (await this.#run<number>(RETIRE, fleet, [owner]))
      await this.#connection.client.srem(FLEETS_KEY, fleet);
  }

  #run<Reply>(script: Script, fleet: string, args: readonly Argument[] = []): Promise<Reply> {
    const keys = FLEET_KEYS.map((part) => fleetKey(fleet, part));
    return this.#connection.run<Reply>(script, keys, args);
  }
}
