import { join } from "node:path";
import { createHubAuthority } from "@chancery/certs";
import { EXIT, type ExitStatus } from "../exit.ts";
import { ensureKeyPair, type KeyPairFiles, SEAL_KEYS } from "../key-files.ts";

const AUTHORITY: KeyPairFiles = {
  publicFile: "ca.crt",
  privateFile: "ca.key",
  async generate() {
    const { certificate, key } = await createHubAuthority();
    return { publicKey: certificate, privateKey: key.reveal() };
  },
};

export async function run({ out }: { out: string }): Promise<ExitStatus> {
  for (const pair of [SEAL_KEYS, AUTHORITY]) {
    const verb = (await ensureKeyPair(out, pair)) ? "wrote" : "kept";
    console.log(`${verb} ${join(out, pair.publicFile)} and ${join(out, pair.privateFile)}`);
  }
  return EXIT.fine;
}
