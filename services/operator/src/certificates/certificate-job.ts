import { isDeepStrictEqual } from "node:util";
import type { Service } from "@chancery/lifecycle";
import { type CertificateMode, keyOf, modeOf, type TLSCertificate } from "@chancery/model";
import { Conflict, type Following, type Manifest, type ObjectName } from "@chancery/source";
import type { JobContext } from "../job.ts";
import { TLS_CERTIFICATE } from "../object-types.ts";
import { WorkQueue } from "../work-queue.ts";
import { secretOf } from "./certificate-secret.ts";
import { inspectExternal } from "./external.ts";
import { type Finding, nextTurnAfter } from "./finding.ts";
import { Inputs, type Reader } from "./inputs.ts";
import { issue } from "./issue.ts";
import { measureCertificates } from "./metrics.ts";
import type { Mode } from "./mode.ts";
import { PodAnnotator } from "./pod-annotator.ts";
import { readCertificate } from "./spec.ts";
import { StatusRecorder } from "./status-recorder.ts";

const CONCURRENCY = 8;

export type Modes = Record<Exclude<CertificateMode, "External">, Mode>;

interface Entry {
  readonly name: ObjectName;
  readonly recorder: StatusRecorder;
  /** As last heard of. Undefined once it is gone. */
  reading?: ReturnType<typeof readCertificate> | undefined;
  /** The mode that had the last turn. */
  mode?: Mode | undefined;
  alarm?: NodeJS.Timeout;
}

/** Gives each TLSCertificate a turn when it, something that it read, or the time calls for one. */
export class CertificateJob implements Service {
  readonly #context: JobContext;
  readonly #modes: Modes;
  readonly #entries = new Map<string, Entry>();
  readonly #queue: WorkQueue;
  readonly #inputs: Inputs;
  readonly #pods: PodAnnotator;
  readonly #following: Following;
  readonly #stopping = new AbortController();

  constructor(context: JobContext, modes: Modes) {
    const { cluster, writer, feed, telemetry } = context;
    const { log, metrics } = telemetry;
    this.#context = context;
    this.#modes = modes;
    this.#queue = new WorkQueue((key) => this.#run(key), {
      task: "look after a certificate",
      log,
      concurrency: CONCURRENCY,
      // A CA that hangs delays only its own certificates.
      laneOf: (key) => this.#entries.get(key)?.reading?.certificate?.spec.acme?.server ?? "",
    });
    this.#inputs = new Inputs(writer.objects, feed, (key) => this.#queue.add(key));
    this.#pods = new PodAnnotator(writer.objects, log);
    this.#following = writer.objects.follow(TLS_CERTIFICATE, {}, (name, manifest) =>
      this.#observe(name, manifest),
    );
    measureCertificates(metrics, cluster, () => [...this.#entries.values()].map(({ recorder }) => recorder));
  }

  /** A cluster need not have the CRD. */
  unreadyBecause(): undefined {}

  async stop(): Promise<void> {
    this.#stopping.abort();
    this.#following.stop();
    await this.#queue.stop();
    this.#inputs.stop();
    for (const { alarm } of this.#entries.values()) clearTimeout(alarm);
    await this.#pods.stop();
  }

  #observe(name: ObjectName, manifest: Manifest | undefined): void {
    const key = keyOf({ kind: "TLSCertificate", ...name });
    const entry = this.#entries.get(key) ?? {
      name,
      recorder: new StatusRecorder(this.#context.writer, name),
    };
    this.#entries.set(key, entry);
    const reading = manifest && readCertificate(manifest);
    const isEdited = !isDeepStrictEqual(reading, entry.reading);
    entry.reading = reading;
    if (isEdited) this.#inputs.changed(TLS_CERTIFICATE, name);
    // The echo of our own status brings no turn, or a failure whose words vary would never rest.
    if (isEdited || !isDeepStrictEqual(manifest?.status, entry.recorder.standing?.status))
      this.#queue.add(key);
  }

  async #run(key: string): Promise<"done" | "again"> {
    const entry = this.#entries.get(key);
    if (!entry) return "done";
    clearTimeout(entry.alarm);
    try {
      const manifest = entry.reading && (await this.#context.writer.objects.get(TLS_CERTIFICATE, entry.name));
      if (manifest) await this.#takeTurn(key, entry, manifest);
      else await this.#release(key, entry);
      // It was read as gone, and the follower has yet to say so or to tell of its successor.
      return !manifest && entry.reading ? "again" : "done";
    } catch (error) {
      if (error instanceof Conflict) return "again";
      entry.recorder.noteFailure();
      throw error;
    }
  }

  async #takeTurn(key: string, entry: Entry, manifest: Manifest): Promise<void> {
    const reader = this.#inputs.readerFor(key);
    const { certificate, fault } = readCertificate(manifest);
    const finding: Finding = certificate
      ? await this.#advance(key, entry, certificate, reader)
      : { held: "unknown", failure: { reason: "InvalidSpec", message: fault } };
    if (this.#stopping.signal.aborted) return;

    const { held, error } = finding;
    entry.alarm = setTimeout(() => this.#queue.add(key), nextTurnAfter(finding, Date.now()));
    if (certificate && held !== "unknown") this.#pods.announce(key, certificate, held?.hash);
    await entry.recorder.record(manifest, {
      mode: certificate && modeOf(certificate),
      finding,
      report: certificate ? reader.reportOn({ kind: "Secret", ...secretOf(certificate) }) : "unknown",
    });
    if (error) throw error;
  }

  async #advance(key: string, entry: Entry, certificate: TLSCertificate, reader: Reader): Promise<Finding> {
    const name = modeOf(certificate);
    const mode = name === "External" ? undefined : this.#modes[name];
    await this.#handOver(entry, mode);
    if (!mode) return inspectExternal(reader.objects, certificate);
    return issue(mode, {
      certificate,
      objects: reader.objects,
      log: this.#context.telemetry.log.child({ object: key }),
      signal: this.#stopping.signal,
      neighbours: () => this.#certificatesIn(entry.name.namespace),
      reportOn(ref) {
        const report = reader.reportOn(ref);
        return report === "unknown" ? undefined : report;
      },
    });
  }

  /** Its Secrets stay: a listener may still serve one. */
  async #release(key: string, entry: Entry): Promise<void> {
    this.#inputs.forget(key);
    this.#pods.forget(key);
    await this.#handOver(entry, undefined);
    if (!entry.reading) this.#entries.delete(key);
  }

  async #handOver(entry: Entry, mode: Mode | undefined): Promise<void> {
    if (entry.mode !== mode) await entry.mode?.release?.(entry.name);
    entry.mode = mode;
  }

  #certificatesIn(namespace: string): TLSCertificate[] {
    return [...this.#entries.values()].flatMap(({ name, reading }) =>
      name.namespace === namespace ? (reading?.certificate ?? []) : [],
    );
  }
}
