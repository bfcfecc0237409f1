import { decode, encode } from "@chancery/proto";
import { MESSAGE_OF } from "./resource-types.ts";

/** Keeps only what is known to be public, so that a field which is added later is hidden too. */
export function redactSecret(body: Uint8Array): Uint8Array {
  const { name = "", tls_certificate, validation_context } = decode(MESSAGE_OF.secret, body);
  const trusted_ca = validation_context?.trusted_ca;
  const certificate_chain = tls_certificate?.certificate_chain;
  const private_key = { inline_string: "[redacted]" };
  return encode(MESSAGE_OF.secret, {
    name,
    ...(certificate_chain && { tls_certificate: { certificate_chain, private_key } }),
    ...(trusted_ca && { validation_context: { trusted_ca } }),
  });
}

/** The same secret in other bytes. Envoy acknowledges unread the bytes that it had last, even if it refused them. */
export function remarkSecret(body: Uint8Array, remark: string): Uint8Array {
  const secret = decode(MESSAGE_OF.secret, body);
  const pem = secret.tls_certificate?.certificate_chain ?? secret.validation_context?.trusted_ca;
  if (pem?.inline_string === undefined) return body;
  const remarked = { inline_string: `${pem.inline_string}\n# ${remark}\n` };
  return encode(MESSAGE_OF.secret, {
    ...secret,
    ...(secret.tls_certificate
      ? { tls_certificate: { ...secret.tls_certificate, certificate_chain: remarked } }
      : { validation_context: { ...secret.validation_context, trusted_ca: remarked } }),
  });
}
