import { keyOf } from "@chancery/model";
import { createLogger } from "@chancery/telemetry";
import { expect, onTestFinished } from "vitest";
import { eventually } from "../../../../test/kit/index.ts";
import type { Source, SourceChanges, SourcedRecord } from "../source.ts";

/** A source's listener and its log, kept for a test to look at. */
export class Recorder {
  readonly calls: SourceChanges[] = [];
  readonly held = new Map<string, SourcedRecord>();
  /** Every change so far, as `+key` or `-key`. */
  readonly history: string[] = [];
  logged = "";
  readonly log = createLogger("debug", {
    write: (line) => {
      this.logged += line;
    },
  });

  follow(source: Source): void {
    onTestFinished(() => source.stop());
    source.start((changes) => {
      this.calls.push(changes);
      for (const record of changes.upserts) {
        this.held.set(keyOf(record.ref), record);
        this.history.push(`+${keyOf(record.ref)}`);
      }
      for (const ref of changes.deletions) {
        this.held.delete(keyOf(ref));
        this.history.push(`-${keyOf(ref)}`);
      }
    });
  }

  get deletions(): string[] {
    return this.history.filter((change) => change.startsWith("-"));
  }

  /** Waits for the first listing, and starts the history after it. */
  async listed(): Promise<void> {
    await eventually(() => expect(this.calls).not.toEqual([]));
    this.history.length = 0;
  }

  sees = (change: string) => eventually(() => expect(this.history).toContain(change));

  logs = (text: string) => eventually(() => expect(this.logged).toContain(text));

  holds = (key: string, part: object) => eventually(() => expect(this.held.get(key)).toMatchObject(part));
}
