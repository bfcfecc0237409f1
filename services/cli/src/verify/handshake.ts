import { X509Certificate } from "node:crypto";
import { once } from "node:events";
import { createConnection } from "node:net";
import { connect, createSecureContext, type DetailedPeerCertificate } from "node:tls";
import type { Address } from "@chancery/lifecycle";
import { describeError } from "@chancery/telemetry";

// With no roots, Node cannot fill in an issuer that the proxy did not send.
const ANY_KEY = createSecureContext({ ca: [] });
const RSA_ONLY = createSecureContext({ ca: [], sigalgs: "rsa_pss_rsae_sha256:rsa_pkcs1_sha256" });

export type ServedChain = readonly [leaf: X509Certificate, ...issuers: X509Certificate[]];

export type Handshake =
  | { readonly outcome: "served"; readonly chain: ServedChain }
  /** Refused: the proxy took the connection and ended the handshake. */
  | { readonly outcome: "refused" | "unreachable"; readonly reason: string };

export interface Hello {
  readonly servername: string | undefined;
  readonly rsaOnly: boolean;
}

function chainOf(certificate: DetailedPeerCertificate): ServedChain {
  const issuer: DetailedPeerCertificate | undefined = certificate.issuerCertificate;
  return [new X509Certificate(certificate.raw), ...(issuer && issuer !== certificate ? chainOf(issuer) : [])];
}

/** Claims no address, so the proxy goes by the connection's own. */
const PROXY_HEADER = "PROXY UNKNOWN\r\n";

/** A port that expects PROXY protocol refuses a client that did not come through its load balancer. */
export async function handshake(at: Address, hello: Hello, timeoutMs: number): Promise<Handshake> {
  const bare = await attempt(at, "", hello, timeoutMs);
  if (bare.outcome !== "refused") return bare;
  const announced = await attempt(at, PROXY_HEADER, hello, timeoutMs);
  return announced.outcome === "served" ? announced : bare;
}

/** Offers no session: a resumed one would show the certificate of its first handshake. Sends no request. */
async function attempt(
  at: Address,
  preface: string,
  { servername, rsaOnly }: Hello,
  timeoutMs: number,
): Promise<Handshake> {
  const secureContext = rsaOnly ? RSA_ONLY : ANY_KEY;
  const plain = createConnection(at).on("error", () => {});
  const signal = AbortSignal.timeout(timeoutMs);
  let connected = false;
  try {
    await once(plain, "connect", { signal });
    connected = true;
    if (preface) await new Promise((resolve) => plain.write(preface, resolve));
    const socket = connect({ socket: plain, servername, secureContext, rejectUnauthorized: false });
    socket.on("error", () => {});
    await once(socket, "secureConnect", { signal });
    return { outcome: "served", chain: chainOf(socket.getPeerCertificate(true)) };
  } catch (error) {
    if (signal.aborted) return { outcome: "unreachable", reason: `no answer within ${timeoutMs / 1000} s` };
    const reason = (error as NodeJS.ErrnoException).code ?? describeError(error);
    return { outcome: connected ? "refused" : "unreachable", reason };
  } finally {
    plain.destroy();
  }
}
