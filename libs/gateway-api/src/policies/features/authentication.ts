import { type Features, millisecondsIn } from "@chancery/model";
import { type Authority, resolveAuthority } from "./authority.ts";
import type { FeatureContext } from "./context.ts";
import { type Credential, resolveCredential } from "./credential.ts";

type WrittenKeys = Features["jwt"]["providers"][number]["keys"];

type Keys =
  | { readonly local: Credential }
  | { readonly url: string; readonly authority: Authority; readonly cacheMs: number };

export function resolveBasicAuth({ secretRef, ...rest }: Features["basicAuth"], context: FeatureContext) {
  const users = resolveCredential(secretRef, "auth", context);
  return users && { ...rest, users };
}

function resolveKeys(written: WrittenKeys, context: FeatureContext): Keys | undefined {
  const { secretRef, url = "", cacheFor } = written;
  if (secretRef) {
    const local = resolveCredential(secretRef, "jwks", context);
    return local && { local };
  }
  const authority = resolveAuthority(written, "HTTP", context);
  return authority && { url, authority, cacheMs: millisecondsIn(cacheFor) };
}

export function resolveJwt(written: Features["jwt"], context: FeatureContext) {
  const providers = written.providers.flatMap((provider, index) => {
    const keys = resolveKeys(provider.keys, {
      ...context,
      field: `${context.field}.providers[${index}].keys`,
    });
    return keys ? { ...provider, keys } : [];
  });
  return providers.length === written.providers.length ? { providers } : undefined;
}

export function resolveExternalAuth(written: Features["externalAuth"], context: FeatureContext) {
  const { backendRef: _, timeout, ...rest } = written;
  const authority = resolveAuthority(written, written.protocol === "GRPC" ? "gRPC" : "HTTP", context);
  return authority && { ...rest, authority, timeoutMs: millisecondsIn(timeout) };
}
