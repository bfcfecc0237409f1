import {
  type ClusterObjectRef,
  type CredentialEntry,
  clusterKeyOf,
  describeRef,
  type SealedCredential,
} from "@chancery/model";
import { problem, refusalText } from "../../problem.ts";
import type { FeatureContext } from "./context.ts";

/** An entry of a Secret, which only an edge can open. */
export interface Credential extends SealedCredential {
  readonly secret: ClusterObjectRef;
  readonly entry: CredentialEntry;
}

const CONTENT = { auth: "an htpasswd file", jwks: "a JSON Web Key Set" };

/** `context.field` is that of the reference's parent. */
export function resolveCredential(
  { name }: { readonly name: string },
  entry: CredentialEntry,
  { policy, field, sources, report }: FeatureContext,
): Credential | undefined {
  const secret = { ...policy, kind: "Secret", name } as const;
  const fail = (text: string) =>
    void report(problem("Invalid", `${field}.secretRef`, `${describeRef(secret)} ${text}`));
  const record = sources.records.get(clusterKeyOf(secret));
  if (!record) return fail("does not exist; create it, or correct the name");
  if (record.refusal) return fail(`was refused: ${refusalText(record.refusal)}`);
  if (record.object?.kind !== "Credentials")
    return fail(`is in use as a certificate; put ${entry} in a Secret of its own`);
  const found = record.object.entries[entry];
  if (!found) return fail(`has no entry ${entry}; put ${CONTENT[entry]} there`);
  return "fault" in found ? fail(`has a bad entry ${entry}: ${found.fault}`) : { ...found, secret, entry };
}
