import { decode, encode } from "@chancery/proto";
import { MESSAGE_OF } from "./resource-types.ts";

/** Keeps only what is known to be public, so that a field which is added later is hidden too. */
export function redactSecret(body: Uint8Array): Uint8Array {
  const { name = "", tls_certificate } = decode(MESSAGE_OF.secret, body);
  const certificate_chain = tls_certificate?.certificate_chain;
  const private_key = { inline_string: "[redacted]" };
  return encode(MESSAGE_OF.secret, {
    name,
    ...(certificate_chain && { tls_certificate: { certificate_chain, private_key } }),
  });
}

/** The same secret in other bytes. Envoy acknowledges unread the bytes that it had last, even if it refused them. */
export function remarkSecret(body: Uint8Array, remark: string): Uint8Array {
  const secret = decode(MESSAGE_OF.secret, body);
  const chain = secret.tls_certificate?.certificate_chain?.inline_string;
  if (chain === undefined) return body;
  const certificate_chain = { inline_string: `${chain}\n# ${remark}\n` };
  return encode(MESSAGE_OF.secret, {
    ...secret,
    tls_certificate: { ...secret.tls_certificate, certificate_chain },
  });
}
