import type {
  Bus,
  CertificateRefusal,
  CertificateReply,
  CertificateRequest,
  CertificateTerms,
} from "@chancery/bus";
import { currentSigner, type HubAuthority, signRequest } from "@chancery/certs";
import type { Stoppable } from "@chancery/lifecycle";
import type { AuthorityReport, Rulings } from "@chancery/store";
import { describeError, type Logger, type Telemetry } from "@chancery/telemetry";
import { clusterOfOperatorsProxy, proxyId, proxyUri } from "@chancery/xds";
import { Allowance, BURST, PER_SECOND } from "./allowance.ts";
import { identityFor, refusalOfCluster, refusalOfRequest } from "./entitlement.ts";

export interface AuthoritySource {
  readonly current: HubAuthority;
}

export interface Signing {
  readonly authority: AuthoritySource;
  readonly lifetimeSeconds: number;
}

interface Policy {
  readonly rulings: Rulings;
  refresh(): Promise<void>;
}

/** So that a reply fits in one message. A certificate beyond these is replaced when it is due. */
const MAX_REVOKED_IN_REPLY = 1_000;

const BUSY: CertificateRefusal = {
  reason: "Busy",
  message: `a cluster may have ${PER_SECOND} certificates a second, after a burst of ${BURST}; ask again later`,
};

/** Answers operators. A cluster says only which fleet and key, and the hub chooses all else. */
export class Signer {
  readonly #signing: Signing;
  readonly #policy: Policy;
  readonly #log: Logger;
  readonly #count: (labels: { outcome: string }) => void;
  readonly #allowance = new Allowance();
  /** By cluster. Every operator asks for them every few seconds. */
  #revoked = new Map<string | undefined, string[]>();

  constructor(signing: Signing, policy: Policy, { log, metrics }: Telemetry) {
    [this.#signing, this.#policy, this.#log] = [signing, policy, log];
    this.#count = metrics.counter("certificate_requests_total", "Operators' signing requests", ["outcome"]);
    metrics.gauge("hub_ca_expiry_timestamp_seconds", "When the CA that signs expires", [], () => [
      [{}, signing.authority.current.notAfter / 1000],
    ]);
  }

  get report(): AuthorityReport {
    const { subject, trusted } = this.#signing.authority.current;
    return { signer: subject, trusted: trusted.map((one) => one.subject) };
  }

  rulingsChanged(): void {
    this.#revoked = new Map();
    for (const { proxy } of this.#policy.rulings.allRevocations()) {
      if (!proxy) continue;
      const cluster = clusterOfOperatorsProxy(proxy.slice(proxy.indexOf("/") + 1));
      if (!this.#revoked.get(cluster)?.push(proxy)) this.#revoked.set(cluster, [proxy]);
    }
  }

  serve({ certificates }: Bus): Stoppable {
    return certificates.serve((cluster, request) => this.#answer(cluster, request));
  }

  async #answer(cluster: string, request: CertificateRequest): Promise<CertificateReply> {
    if (request.csr.length === 0) {
      const refusal = refusalOfCluster(this.#policy.rulings, cluster);
      return refusal ? { refusal } : { terms: this.#termsOf(cluster, this.#signing.authority.current) };
    }
    const reply = await this.#sign(cluster, request).catch(
      (error): CertificateReply => ({ refusal: { reason: "Unavailable", message: describeError(error) } }),
    );
    this.#count({ outcome: reply.refusal?.reason ?? "Issued" });
    return reply;
  }

  async #sign(cluster: string, request: CertificateRequest): Promise<CertificateReply> {
    const { rulings } = this.#policy;
    const judge = () => refusalOfRequest(rulings, cluster, request);
    const early = judge() ?? (this.#allowance.take(cluster) ? undefined : BUSY);
    if (early) return { refusal: early };
    // A builder that cannot read the store may have missed a revocation.
    await this.#policy.refresh();
    const refusal = judge();
    if (refusal) return { refusal };

    const { authority: source, lifetimeSeconds } = this.#signing;
    const [authority, identity] = [source.current, identityFor(rulings, cluster, request.fleet)];
    const terms = { names: [proxyUri(identity)], usages: ["client"] as const, lifetimeSeconds };
    return signRequest(currentSigner(authority), request.csr, terms).then(
      (certificate) => {
        this.#log.info({ cluster, proxy: proxyId(identity) }, "signed a proxy's certificate");
        return { certificate, terms: this.#termsOf(cluster, authority) };
      },
      (error) => ({ refusal: { reason: "BadRequest", message: describeError(error) } }),
    );
  }

  #termsOf(cluster: string, { trust, subject }: HubAuthority): CertificateTerms {
    return {
      trust,
      signer: subject,
      revoked: this.#revoked.get(cluster)?.slice(-MAX_REVOKED_IN_REPLY) ?? [],
    };
  }
}
