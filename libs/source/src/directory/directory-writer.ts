import { join, resolve } from "node:path";
import { describeRef, keyOf } from "@chancery/model";
import type { Logger } from "@chancery/telemetry";
import type { Events, Home, SourceWriter } from "../writer.ts";
import { DirectoryObjects } from "./directory-objects.ts";
import { STATUS_DIRECTORY } from "./own-files.ts";
import { StatusFiles } from "./status-files.ts";

/** Statuses become files beside the manifests, and Events become log lines. */
export class DirectoryWriter implements SourceWriter {
  readonly home: Home;
  readonly statuses: StatusFiles;
  readonly events: Events;
  readonly objects: DirectoryObjects;

  constructor({ directory, log, pollMs = 2000 }: { directory: string; log: Logger; pollMs?: number }) {
    this.home = { namespace: "default", directory: resolve(directory) };
    this.statuses = new StatusFiles(join(resolve(directory), STATUS_DIRECTORY), pollMs);
    this.objects = new DirectoryObjects(resolve(directory), log, pollMs);
    this.events = {
      async warn({ ref, reason, message }) {
        log.warn({ object: keyOf(ref), reason }, `${describeRef(ref)}: ${message}`);
      },
    };
  }

  async stop(): Promise<void> {
    this.statuses.stop();
    this.objects.stop();
  }
}
