import type { X509Certificate } from "node:crypto";
import { dialTls, type Target } from "./target.ts";

export interface Handshake {
  /** Upper-case hex, as `pki` gives it. */
  serial: string;
  certificate: X509Certificate;
  /** Whether the chain and the name check out. */
  trusted: boolean;
  alpn: string | undefined;
}

/** Shows what is served, trusted or not. No session is ever offered, so the handshake is a full one. */
export async function handshake(target: Target): Promise<Handshake> {
  const socket = await dialTls({ ...target, tls: { rejectUnauthorized: false, ...target.tls } }, [
    "h2",
    "http/1.1",
  ]);
  try {
    const certificate = socket.getPeerX509Certificate();
    if (!certificate) throw new Error(`${target.address}:${target.port} sent no certificate`);
    const alpn = socket.alpnProtocol || undefined;
    return { serial: certificate.serialNumber, certificate, trusted: socket.authorized, alpn };
  } finally {
    socket.destroy();
  }
}
