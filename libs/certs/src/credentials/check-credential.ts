import { Confidential, type CredentialEntry, MAX_CREDENTIAL_BYTES } from "@chancery/model";
import { normalHtpasswd } from "./htpasswd.ts";
import { normalKeySet } from "./key-set.ts";
import { UnusableCredential } from "./unusable.ts";

export type CredentialCheck =
  { readonly ok: true; readonly content: Confidential } | { readonly ok: false; readonly message: string };

const NORMAL_FORM = { auth: normalHtpasswd, jwks: normalKeySet };

/** Gives a credential in a form that Envoy accepts, or says why there is none. */
export function checkCredential(entry: CredentialEntry, written: Confidential): CredentialCheck {
  try {
    const content = Buffer.from(NORMAL_FORM[entry](new TextDecoder().decode(written.reveal())));
    if (content.length <= MAX_CREDENTIAL_BYTES) return { ok: true, content: new Confidential(content) };
    return {
      ok: false,
      message: `is over ${MAX_CREDENTIAL_BYTES / 1024} KiB; shorten it, or use externalAuth`,
    };
  } catch (error) {
    if (error instanceof UnusableCredential) return { ok: false, message: error.message };
    throw error;
  }
}
