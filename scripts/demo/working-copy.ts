import { mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createAuthority, issueLeaf } from "@chancery/certs";
import { manifests, repositoryRoot } from "../../test/kit/index.ts";

export const HOST = "demo.localhost";

/** The ports that the example's files name. */
export const EXAMPLE_PORTS = { listener: 8443, backend: 8080 };

export interface WorkingCopy {
  readonly directory: string;
  readonly authorityFile: string;
  /** Issues a certificate, and gives the function that saves it as the Secret. */
  prepareCertificate(): Promise<() => void>;
}

/** A new folder each time, so that no run overwrites an earlier one's edits. */
export async function copyExample(ports: typeof EXAMPLE_PORTS): Promise<WorkingCopy> {
  const example = join(repositoryRoot, "examples/quickstart");
  mkdirSync(join(repositoryRoot, ".chancery"), { recursive: true });
  const directory = mkdtempSync(join(repositoryRoot, ".chancery/demo-"));
  for (const file of readdirSync(example)) {
    const text = readFileSync(join(example, file), "utf8")
      .replace(`port: ${EXAMPLE_PORTS.listener}`, `port: ${ports.listener}`)
      .replace(`port: ${EXAMPLE_PORTS.backend}`, `port: ${ports.backend}`);
    writeFileSync(join(directory, file), text);
  }

  const authority = await createAuthority({ name: "Chancery demo", lifetimeDays: 30 });
  const authorityFile = join(directory, "ca.crt");
  writeFileSync(authorityFile, authority.certificate);

  async function prepareCertificate() {
    const { certificate, key } = await issueLeaf(authority, { names: [HOST], lifetimeDays: 30 });
    const secret = manifests.tlsSecret("demo-tls", {
      cert: certificate,
      key: Buffer.from(key.reveal()).toString(),
      ca: authority.certificate,
    });
    const draft = join(directory, ".secret.yaml");
    writeFileSync(draft, manifests.toYaml(secret), { mode: 0o600 });
    return () => renameSync(draft, join(directory, "secret.yaml"));
  }

  (await prepareCertificate())();
  return { directory, authorityFile, prepareCertificate };
}
