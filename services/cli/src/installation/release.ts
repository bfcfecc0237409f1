import { KubernetesWriter, type Manifest, type ObjectType } from "@chancery/source";
import { createLogger } from "@chancery/telemetry";
import { pathIn } from "../values.ts";

export const SECRET: ObjectType = { apiVersion: "v1", kind: "Secret", plural: "secrets" };

export interface ReleaseFlags {
  readonly kubeconfig?: string;
  readonly namespace?: string;
  readonly release: string;
}

/** A Secret's entries, as text. */
export type Entries = Readonly<Partial<Record<string, string>>>;

const mapValues = (entries: object, change: (value: string) => string): Entries =>
  Object.fromEntries(Object.entries(entries).map(([key, value]) => [key, change(value)]));

const entriesOf = (secret: Manifest | undefined): Entries =>
  mapValues(secret?.data ?? {}, (value) => Buffer.from(value, "base64").toString());

/** The objects of one Helm release. Each is called `<release>-<part>`. */
export class Release {
  readonly #writer: KubernetesWriter;
  readonly #name: string;
  readonly #namespace: string;
  /** The Secrets that were written, by `nameOf`. */
  readonly written: string[] = [];

  static async open({ kubeconfig, namespace, release }: ReleaseFlags): Promise<Release> {
    if (kubeconfig !== undefined) await pathIn("--kubeconfig", kubeconfig, "file");
    else if (!process.env.KUBERNETES_SERVICE_HOST)
      throw new Error("outside a pod, name the hub's cluster with --kubeconfig FILE");
    const writer = new KubernetesWriter({ kubeconfig, log: createLogger("silent") });
    return new Release(writer, release, namespace ?? writer.home.namespace);
  }

  private constructor(writer: KubernetesWriter, name: string, namespace: string) {
    this.#writer = writer;
    this.#name = name;
    this.#namespace = namespace;
  }

  nameOf(part: string): string {
    return `${this.#namespace}/${this.#name}-${part}`;
  }

  get(type: ObjectType, part: string): Promise<Manifest | undefined> {
    return this.#writer.objects.get(type, this.#place(part));
  }

  async secret(part: string): Promise<Entries> {
    return entriesOf(await this.get(SECRET, part));
  }

  /** One in the same namespace that is not the release's. */
  async otherSecret(name: string): Promise<Entries> {
    return entriesOf(await this.#writer.objects.get(SECRET, { namespace: this.#namespace, name }));
  }

  /** Sets the entries that `wanted` gives, and leaves the others. Gives them all. */
  async keepSecret(part: string, wanted: (held: Entries) => Promise<Entries> | Entries): Promise<Entries> {
    const stored = await this.get(SECRET, part);
    const held = entriesOf(stored);
    const changes = await wanted(held);
    if (Object.entries(changes).every(([key, value]) => held[key] === value)) return held;

    const data = {
      ...(stored?.data ?? {}),
      ...mapValues(changes, (text) => Buffer.from(text).toString("base64")),
    };
    const { objects } = this.#writer;
    if (stored) await objects.update(SECRET, { ...stored, data });
    else await objects.create(SECRET, { metadata: this.#place(part), data });
    this.written.push(this.nameOf(part));
    return { ...held, ...changes };
  }

  stop(): Promise<void> {
    return this.#writer.stop();
  }

  #place(part: string) {
    return { namespace: this.#namespace, name: `${this.#name}-${part}` };
  }
}
