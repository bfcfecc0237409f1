import { certificatesIn } from "@chancery/certs";
import type { TlsFollower } from "@chancery/lifecycle";
import type { EdgeSummary } from "@chancery/store";
import { proxyId } from "@chancery/xds";
import type { Caller } from "../admission/caller.ts";

/** A proxy that is between two connections still counts. */
const REMEMBERED_MS = 5_000;
const MAX_NAMED = 20;

/** Which CAs this edge and its proxies rely on, for whoever replaces one. */
export class Issuers {
  readonly #tls: TlsFollower;
  /** By issuer and proxy, when it was last connected. */
  readonly #seen = new Map<string, Map<string, number>>();

  constructor(tls: TlsFollower) {
    this.#tls = tls;
  }

  #note(caller: Caller): void {
    if (caller.role !== "proxy") return;
    const proxies = this.#seen.get(caller.issuer) ?? new Map<string, number>();
    this.#seen.set(caller.issuer, proxies.set(proxyId(caller), performance.now()));
  }

  report(connections: readonly { readonly caller: Caller }[]): Pick<EdgeSummary, "authority" | "issuers"> {
    for (const [issuer, proxies] of this.#seen) {
      for (const [id, at] of proxies) if (performance.now() - at > REMEMBERED_MS) proxies.delete(id);
      if (proxies.size === 0) this.#seen.delete(issuer);
    }
    for (const { caller } of connections) this.#note(caller);
    const { pair, ca } = this.#tls.current;
    return {
      authority: {
        signer: certificatesIn(pair?.certificate.chain)[0]?.issuer ?? "",
        trusted: certificatesIn(ca).map(({ subject }) => subject),
      },
      issuers: Array.from(this.#seen, ([issuer, proxies]) => ({
        issuer,
        count: proxies.size,
        proxies: [...proxies.keys()].slice(0, MAX_NAMED),
      })),
    };
  }
}
