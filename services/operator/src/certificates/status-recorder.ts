import { isDeepStrictEqual } from "node:util";
import { tlsCertificateStatus } from "@chancery/model";
import type { Manifest, ObjectName, SourceWriter } from "@chancery/source";
import { TLS_CERTIFICATE } from "../object-types.ts";
import type { Standing } from "./metrics.ts";
import type { Failure } from "./mode.ts";
import { type Facts, statusOf } from "./status.ts";

/** Writes one TLSCertificate's status when it differs, and an Event when a failure begins. */
export class StatusRecorder {
  readonly name: ObjectName;
  readonly #writer: SourceWriter;
  #warned: string | undefined;
  standing: Standing | undefined;

  constructor(writer: SourceWriter, name: ObjectName) {
    this.#writer = writer;
    this.name = name;
  }

  async record(manifest: Manifest, facts: Omit<Facts, "generation" | "now">): Promise<void> {
    const { failure } = facts.finding;
    const stored = tlsCertificateStatus.safeParse(manifest.status).data ?? {};
    const status = statusOf(stored, { ...facts, generation: manifest.metadata.generation, now: Date.now() });
    const isChanged = !isDeepStrictEqual(status, manifest.status);
    // Neither ready nor being issued, such as an External Secret that is gone.
    const isStuck = !status.conditions?.some((condition) => condition.status === "True");
    this.standing = { status, isFailing: failure !== undefined || isStuck };
    if (isChanged) await this.#writer.objects.writeStatus(TLS_CERTIFICATE, manifest, status);
    await this.#warn(failure, isChanged);
  }

  /** The source could not be read or written, so only the metrics can tell. */
  noteFailure(): void {
    this.standing = { status: this.standing?.status ?? {}, isFailing: true };
  }

  async #warn(failure: Failure | undefined, isNew: boolean): Promise<void> {
    const id = failure && `${failure.reason} ${failure.message}`;
    if (failure && id !== this.#warned) {
      const { reason, message } = failure;
      await this.#writer.events.warn({
        ref: { kind: "TLSCertificate", ...this.name },
        reason,
        message,
        isNew,
      });
    }
    this.#warned = id;
  }
}
