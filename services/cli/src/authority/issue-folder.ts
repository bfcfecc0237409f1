import { X509Certificate } from "node:crypto";
import { currentSigner, issueLeaf, type Usage } from "@chancery/certs";
import { readAuthorityFolder, writeTlsFolder } from "@chancery/lifecycle";
import { EXIT, type ExitStatus } from "../exit.ts";
import { lifetimeIn } from "../lifetime.ts";
import { instant } from "../terminal/words.ts";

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
  const { certificate, key } = await issueLeaf(currentSigner(authority), {
    names: [uri],
    usages,
    lifetimeSeconds,
  });
  const files = {
    "tls.crt": certificate,
    "tls.key": Buffer.from(key.reveal()).toString(),
    "ca.crt": authority.trust,
  };
  await writeTlsFolder(flags.out, files).catch((cause) => {
    throw new Error(`--out ${JSON.stringify(flags.out)}: cannot write there`, { cause });
  });
  const until = instant(Date.parse(new X509Certificate(certificate).validTo));
  console.log(`wrote ${flags.out} for ${uri}, signed by ${authority.subject} and valid until ${until}`);
  return EXIT.fine;
}
