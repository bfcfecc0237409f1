import "reflect-metadata";
import { createHash, createPrivateKey, sign, X509Certificate } from "node:crypto";
import { once } from "node:events";
import { connect } from "node:tls";
import * as x509 from "@peculiar/x509";
import { CLIENT_TIMEOUT, type Target, tlsOptions } from "./clients/target.ts";
import { type CertificateAuthority, type Leaf, pki } from "./pki.ts";

export interface StapleOptions {
  issuer?: CertificateAuthority;
  /** Signs in the issuer's place, and is attached. It needs an ECDSA key. */
  delegate?: Leaf;
  status?: keyof typeof STATUSES;
  thisUpdate?: Date;
  /** Null leaves it out. */
  nextUpdate?: Date | null;
}

const HOUR = 3_600_000;
const P256_POINT_BYTES = 65;

const hex = (text: string) => Buffer.from(text, "hex");
const sha1 = (bytes: Uint8Array) => createHash("sha1").update(bytes).digest();
const sequence = (...parts: Buffer[]) => der(0x30, ...parts);
const time = (date: Date) => der(0x18, Buffer.from(date.toISOString().replace(/[-:T]|\.\d+/g, "")));

function der(tag: number, ...parts: Buffer[]): Buffer {
  const content = Buffer.concat(parts);
  const { length } = content;
  const size =
    length < 0x80 ? [length] : length < 0x100 ? [0x81, length] : [0x82, length >> 8, length & 0xff];
  return Buffer.concat([Buffer.of(tag, ...size), content]);
}

const SHA1 = sequence(der(0x06, hex("2b0e03021a")), der(0x05));
const ECDSA_WITH_SHA256 = sequence(der(0x06, hex("2a8648ce3d040302")));
const BASIC_RESPONSE = der(0x06, hex("2b0601050507300101"));
const STATUSES = { good: der(0x80), revoked: der(0xa1, time(new Date(0))), unknown: der(0x82) };

const nameOf = (pem: string) => Buffer.from(new x509.X509Certificate(pem).subjectName.toArrayBuffer());

/** An OCSP response for these leaves, as DER. Unlike `openssl ocsp`, it can last for seconds. */
export async function stapleFor(leaves: Leaf | Leaf[], options: StapleOptions = {}): Promise<Buffer> {
  const { issuer = pki, delegate, status = "good" } = options;
  const { thisUpdate = new Date(Date.now() - HOUR), nextUpdate = new Date(Date.now() + HOUR) } = options;
  const ca = await issuer.ca();
  const point = new X509Certificate(ca).publicKey
    .export({ type: "spki", format: "der" })
    .subarray(-P256_POINT_BYTES);
  const answers = [leaves]
    .flat()
    .map(({ serial }) =>
      sequence(
        sequence(SHA1, der(0x04, sha1(nameOf(ca))), der(0x04, sha1(point)), der(0x02, hex(serial))),
        STATUSES[status],
        time(thisUpdate),
        ...(nextUpdate ? [der(0xa0, time(nextUpdate))] : []),
      ),
    );
  const data = sequence(der(0xa1, nameOf(delegate?.cert ?? ca)), time(thisUpdate), sequence(...answers));
  const signature = sign("sha256", data, delegate ? createPrivateKey(delegate.key) : await issuer.key());
  const attached = delegate ? [der(0xa0, sequence(new X509Certificate(delegate.cert).raw))] : [];
  const basic = sequence(data, ECDSA_WITH_SHA256, der(0x03, Buffer.of(0), signature), ...attached);
  return sequence(der(0x0a, Buffer.of(0)), der(0xa0, sequence(BASIC_RESPONSE, der(0x04, basic))));
}

/** What a client that asks for a staple gets in a full handshake. */
export async function stapledHandshake(
  target: Target,
): Promise<{ serial: string; staple: Buffer | undefined }> {
  const options = {
    host: target.address,
    port: target.port,
    requestOCSP: true,
    ...(await tlsOptions(target)),
  };
  const socket = connect(options);
  let staple: Buffer | undefined;
  socket.on("OCSPResponse", (response: Buffer | null) => {
    staple = response ?? undefined;
  });
  try {
    await once(socket, "secureConnect", { signal: AbortSignal.timeout(CLIENT_TIMEOUT) });
    return { serial: socket.getPeerCertificate().serialNumber, staple };
  } finally {
    socket.destroy();
  }
}
