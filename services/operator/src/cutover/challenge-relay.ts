import { type CutoverStatus, hashOfValue } from "@chancery/model";
import {
  Conflict,
  type Following,
  type Manifest,
  type ObjectName,
  type SourceWriter,
} from "@chancery/source";
import type { Logger } from "@chancery/telemetry";
import { z } from "zod";
import { OUR_LABELS } from "../certificates/own-objects.ts";
import { ACME_CHALLENGE, CHALLENGE } from "../object-types.ts";
import { WorkQueue } from "../work-queue.ts";
import { hasEnded } from "./decide.ts";

const RELAYED = { "chancery.dev/relayed-from": "cert-manager" };

const http01 = z.object({
  type: z.literal("HTTP-01"),
  dnsName: z.string(),
  token: z.string(),
  key: z.string(),
});

interface Namespace {
  /** By Cutover. */
  readonly hosts: Map<string, readonly string[]>;
  readonly following: Following;
}

/**
 * cert-manager answers a challenge through nginx, but the CA follows DNS, which may lead to either side. So while a
 * host is on its way, the proxies answer its challenges too.
 */
export class ChallengeRelay {
  readonly #writer: SourceWriter;
  readonly #namespaces = new Map<string, Namespace>();
  readonly #queue: WorkQueue;

  constructor(writer: SourceWriter, log: Logger) {
    this.#writer = writer;
    this.#queue = new WorkQueue((namespace) => this.#sync(namespace), {
      task: "relay cert-manager's challenges",
      log,
      concurrency: 2,
    });
  }

  /** `status` is undefined for a Cutover that is gone. */
  keep({ namespace, name }: ObjectName, status: CutoverStatus | undefined): void {
    const wanted = status && !hasEnded(status) ? status.hosts.map((host) => host.name) : [];
    let known = this.#namespaces.get(namespace);
    if (wanted.join() === (known?.hosts.get(name) ?? []).join()) return;
    const wake = () => this.#queue.add(namespace);
    known ??= {
      hosts: new Map(),
      following: this.#writer.objects.follow(CHALLENGE, { namespace, metadataOnly: true }, wake),
    };
    this.#namespaces.set(namespace, known);
    if (wanted.length > 0) known.hosts.set(name, wanted);
    else known.hosts.delete(name);
    if (known.hosts.size === 0) {
      known.following.stop();
      this.#namespaces.delete(namespace);
    }
    wake();
  }

  async stop(): Promise<void> {
    for (const { following } of this.#namespaces.values()) following.stop();
    await this.#queue.stop();
  }

  async #sync(namespace: string): Promise<"done" | "again"> {
    const { objects, listings } = this.#writer;
    if (!listings) return "done";
    const hosts = [...(this.#namespaces.get(namespace)?.hosts.values() ?? [])].flat();
    const wanted = (await listings.list(CHALLENGE, { namespace })).flatMap(
      (challenge) => relayOf(challenge, hosts) ?? [],
    );
    const present = await listings.list(ACME_CHALLENGE, { namespace, labels: RELAYED });
    const lackedBy = <T extends { metadata: ObjectName }>(
      others: readonly { metadata: ObjectName }[],
      all: readonly T[],
    ) => all.filter((one) => !others.some((other) => other.metadata.name === one.metadata.name));
    try {
      for (const draft of lackedBy(present, wanted)) await objects.create(ACME_CHALLENGE, draft);
      for (const stale of lackedBy(wanted, present)) await objects.delete(ACME_CHALLENGE, stale);
      return "done";
    } catch (error) {
      if (error instanceof Conflict) return "again";
      throw error;
    }
  }
}

function relayOf({ metadata: { namespace, name, uid }, spec }: Manifest, hosts: readonly string[]) {
  const { data } = http01.safeParse(spec);
  if (!data || !hosts.includes(data.dnsName)) return undefined;
  // It goes with the Challenge, even if no operator is running then.
  const ownerReferences = [{ apiVersion: CHALLENGE.apiVersion, kind: CHALLENGE.kind, name, uid }];
  return {
    metadata: {
      namespace,
      name: `cutover-${hashOfValue({ uid, ...data })}`,
      labels: { ...OUR_LABELS, ...RELAYED },
      ownerReferences,
    },
    spec: { hostname: data.dnsName, token: data.token, keyAuthorization: data.key },
  };
}
