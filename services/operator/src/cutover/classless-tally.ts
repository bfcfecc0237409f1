import { isDeepStrictEqual } from "node:util";
import type { Service } from "@chancery/lifecycle";
import { Conflict, type Following, type Manifest, type SourceWriter } from "@chancery/source";
import type { JobContext } from "../job.ts";
import { CONFIG_MAP, INGRESS } from "../object-types.ts";
import { WorkQueue } from "../work-queue.ts";
import type { Ingress } from "./facts/shapes.ts";
import { classOf } from "./plan/ingress-side.ts";

/** As deploy/admission/ingress-class.yaml has it. */
const TALLY = { namespace: "kube-system", name: "chancery-classless-ingresses" };
const LABELS = { "chancery.dev/tally": "classless-ingresses" };
const EXAMPLES = 5;

const isClassless = (ingress: Manifest) => classOf(ingress as Ingress) === undefined;

/**
 * An admission policy that judges an IngressClass cannot list Ingresses. So where the policy is installed, this
 * counts those that rely on the default class, in the ConfigMap that the policy reads.
 */
export class ClasslessTally implements Service {
  readonly #writer: SourceWriter;
  readonly #queue: WorkQueue;
  readonly #tally: Following | undefined;
  readonly #classless = new Set<string>();
  #ingresses: Following | undefined;

  constructor({ writer, telemetry: { log } }: JobContext) {
    this.#writer = writer;
    this.#queue = new WorkQueue(() => this.#count(), {
      task: "count the Ingresses with no class",
      log,
      concurrency: 1,
    });
    const selection = { namespace: TALLY.namespace, labels: LABELS };
    this.#tally = writer.listings && writer.objects.follow(CONFIG_MAP, selection, () => this.#follow());
  }

  unreadyBecause(): undefined {}

  async stop(): Promise<void> {
    this.#tally?.stop();
    this.#ingresses?.stop();
    await this.#queue.stop();
  }

  #follow(): void {
    this.#queue.add(TALLY.name);
    this.#ingresses ??= this.#writer.objects.follow(INGRESS, {}, ({ namespace, name }, ingress) => {
      const [key, counts] = [`${namespace}/${name}`, ingress !== undefined && isClassless(ingress)];
      if (counts === this.#classless.has(key)) return;
      if (counts) this.#classless.add(key);
      else this.#classless.delete(key);
      this.#queue.add(TALLY.name);
    });
  }

  /** From a whole listing, since a follower that has only just begun would count none. */
  async #count(): Promise<"done" | "again"> {
    const { objects, listings } = this.#writer;
    const tally = await objects.get(CONFIG_MAP, TALLY);
    if (!tally || !listings) return "done";
    const names = (await listings.list(INGRESS))
      .filter(isClassless)
      .map(({ metadata }) => `${metadata.namespace}/${metadata.name}`);
    const data = { count: String(names.length), examples: names.slice(0, EXAMPLES).join(", ") };
    try {
      if (!isDeepStrictEqual(data, tally.data)) await objects.update(CONFIG_MAP, { ...tally, data });
      return "done";
    } catch (error) {
      if (error instanceof Conflict) return "again";
      throw error;
    }
  }
}
