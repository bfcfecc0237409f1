import { isDeepStrictEqual } from "node:util";
import { hashOf, type TLSCertificate } from "@chancery/model";
import { Conflict, type Following, type Manifest, type Objects, type Selection } from "@chancery/source";
import type { Logger } from "@chancery/telemetry";
import { z } from "zod";
import { POD } from "../object-types.ts";
import { WorkQueue } from "../work-queue.ts";

const CONCURRENCY = 4;
const MAX_ANNOTATION_NAME = 63;

/** One for each TLSCertificate, since a pod may mount several. */
function annotationFor(name: string): string {
  const short = name.length > MAX_ANNOTATION_NAME ? `${name.slice(0, 40)}_${hashOf(name)}` : name;
  return `certificate.chancery.dev/${short}`;
}

const podStatus = z.object({ conditions: z.array(z.object({ type: z.string(), status: z.string() })) });

const isReady = ({ metadata, status }: Manifest): boolean =>
  !metadata.deletionTimestamp &&
  (podStatus.safeParse(status).data?.conditions ?? []).some(
    (condition) => condition.type === "Ready" && condition.status === "True",
  );

interface Audience {
  readonly selection: Selection & { readonly namespace: string };
  readonly annotation: string;
  readonly following: Following;
  /** The hash that each ready pod bears, by the pod's name. */
  readonly pods: Map<string, string | undefined>;
  hash: string | undefined;
}

/** Puts each certificate's hash on the pods that it selects. Kubelet then refreshes their volumes at once. */
export class PodAnnotator {
  readonly #objects: Objects;
  readonly #queue: WorkQueue;
  /** By the certificate's key. */
  readonly #audiences = new Map<string, Audience>();

  constructor(objects: Objects, log: Logger) {
    this.#objects = objects;
    this.#queue = new WorkQueue((id) => this.#annotate(id), {
      task: "annotate a pod",
      log,
      concurrency: CONCURRENCY,
    });
  }

  /** Without a hash, the pods keep the one that they have. */
  announce(key: string, { metadata, spec }: TLSCertificate, hash: string | undefined): void {
    const selection = spec.podSelector && {
      namespace: metadata.namespace,
      labels: spec.podSelector.matchLabels,
    };
    if (!isDeepStrictEqual(selection, this.#audiences.get(key)?.selection)) this.forget(key);
    if (!selection) return;
    const audience = this.#audiences.get(key) ?? this.#follow(key, selection, annotationFor(metadata.name));
    this.#audiences.set(key, audience);
    if (audience.hash === hash) return;
    audience.hash = hash;
    for (const pod of audience.pods.keys()) this.#queue.add(`${key} ${pod}`);
  }

  forget(key: string): void {
    this.#audiences.get(key)?.following.stop();
    this.#audiences.delete(key);
  }

  stop(): Promise<void> {
    for (const key of this.#audiences.keys()) this.forget(key);
    return this.#queue.stop();
  }

  #follow(key: string, selection: Audience["selection"], annotation: string): Audience {
    const pods: Audience["pods"] = new Map();
    const following = this.#objects.follow(POD, selection, ({ name }, pod) => {
      if (!pod || !isReady(pod)) return void pods.delete(name);
      pods.set(name, pod.metadata.annotations?.[annotation]);
      this.#queue.add(`${key} ${name}`);
    });
    return { selection, annotation, following, pods, hash: undefined };
  }

  async #annotate(id: string): Promise<"done"> {
    const [key = "", name = ""] = id.split(" ");
    const audience = this.#audiences.get(key);
    if (!audience?.hash || !audience.pods.has(name) || audience.pods.get(name) === audience.hash)
      return "done";
    const { selection, annotation, hash } = audience;
    try {
      await this.#objects.annotate(POD, { namespace: selection.namespace, name }, { [annotation]: hash });
    } catch (error) {
      // The pod went meanwhile.
      if (!(error instanceof Conflict)) throw error;
    }
    return "done";
  }
}
