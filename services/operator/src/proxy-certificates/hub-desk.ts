import { type CertificateReply, type CertificateTerms, DIRECTORY_UID } from "@chancery/bus";
import { createRequest, generateKey } from "@chancery/certs";
import { type Stoppable, Worker } from "@chancery/lifecycle";
import { Blocked } from "../certificates/mode.ts";
import type { JobContext } from "../job.ts";
import { NAMESPACE } from "../object-types.ts";
import { type Credential, credentialIn, whyOutdated } from "./credential.ts";

const ASK_EVERY_MS = 2_000;

export const NO_SIGNER = new Blocked(
  "NoSigner",
  "no builder answers; check NATS, and that a builder runs with --ca-dir",
);

function termsIn(reply: CertificateReply | undefined): CertificateTerms {
  if (reply?.refusal) throw new Blocked(reply.refusal.reason, `the hub refuses: ${reply.refusal.message}`);
  if (!reply?.terms) throw NO_SIGNER;
  return reply.terms;
}

/** The hub's CA as an operator sees it. It asks for the terms every few seconds, so that no change waits for a renewal. */
export class HubDesk implements Stoppable {
  readonly #context: JobContext;
  readonly #worker: Worker;
  #latest: CertificateReply | undefined;
  #announced: string | undefined;
  #uid: string | undefined;

  /** `onAsked` is called after each attempt, whatever came of it. */
  constructor(context: JobContext, onAsked: (isNews: boolean) => void) {
    const { bus, cluster, telemetry } = context;
    const ask = async () => {
      let reply: CertificateReply | undefined;
      try {
        if (!bus.unreachableBecause()) reply = await bus.certificates.ask(cluster);
      } finally {
        const [before, now] = [this.#announced, JSON.stringify([reply?.terms, reply?.refusal])];
        [this.#latest, this.#announced] = [reply, now];
        onAsked(now !== before);
      }
    };
    this.#context = context;
    this.#worker = new Worker(ask, {
      task: "ask the hub about its CA",
      log: telemetry.log,
      everyMs: ASK_EVERY_MS,
    });
    void this.#worker.kick();
  }

  get wasAsked(): boolean {
    return this.#announced !== undefined;
  }

  get answers(): boolean {
    return this.#latest !== undefined;
  }

  /** Throws `Blocked` if the hub is silent, or refuses the cluster. */
  terms(): CertificateTerms {
    return termsIn(this.#latest);
  }

  /** With a new key, of which only the public half is sent. */
  async obtain(fleet: string): Promise<Credential> {
    const { bus, cluster } = this.#context;
    this.#uid ??= await this.#readUid();
    const key = await generateKey();
    const csr = await createRequest(key, [fleet]);
    const reply = await bus.certificates.ask(cluster, { uid: this.#uid, fleet, csr });
    const terms = termsIn(reply);
    this.#latest = { terms };
    const credential = credentialIn(
      {
        "tls.crt": reply?.certificate,
        "tls.key": Buffer.from(key.reveal()).toString(),
        "ca.crt": terms.trust,
      },
      { fleet, cluster },
    );
    if (!credential) throw new Error("the hub's certificate is not for this key and fleet");
    // Storing it would only bring another request at once.
    const fault = whyOutdated(credential, terms);
    if (fault) throw new Error(`the hub's new certificate is ${fault} by its own terms; check its --ca-dir`);
    return credential;
  }

  stop(): Promise<void> {
    return this.#worker.stop();
  }

  async #readUid(): Promise<string> {
    const { home, objects } = this.#context.writer;
    if (home.directory) return DIRECTORY_UID;
    const uid = (await objects.get(NAMESPACE, { namespace: "", name: "kube-system" }))?.metadata.uid;
    if (!uid) throw new Error("the cluster has no kube-system namespace, by whose UID the hub knows it");
    return uid;
  }
}
