import { X509Certificate } from "node:crypto";
import type { Usage } from "@chancery/certs";
import { readAuthorityFolder, writeTlsFolder } from "@chancery/lifecycle";
import { EXIT, type ExitStatus } from "../exit.ts";
import { lifetimeIn } from "../lifetime.ts";
import { instant } from "../terminal/words.ts";
import { issueTlsFiles } from "./tls-files.ts";

export interface FolderFlags {
  readonly caDir: string;
  readonly out: string;
  readonly lifetime: string;
}

export async function issueFolder(
  flags: FolderFlags,
  uri: string,
  usages: readonly Usage[],
): Promise<ExitStatus> {
  const lifetimeSeconds = lifetimeIn("--lifetime", flags.lifetime);
  const authority = await readAuthorityFolder(flags.caDir);
  const files = await issueTlsFiles(authority, uri, usages, lifetimeSeconds);
  await writeTlsFolder(flags.out, files).catch((cause) => {
    throw new Error(`--out ${JSON.stringify(flags.out)}: cannot write there`, { cause });
  });
  const until = instant(Date.parse(new X509Certificate(files["tls.crt"]).validTo));
  console.log(`wrote ${flags.out} for ${uri}, signed by ${authority.subject} and valid until ${until}`);
  return EXIT.fine;
}
