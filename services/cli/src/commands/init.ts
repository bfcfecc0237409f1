import { join } from "node:path";
import { EXIT, type ExitStatus } from "../exit.ts";
import { AUTHORITY_KEYS, ensureKeyPair, SEAL_KEYS } from "../key-files.ts";

export async function run({ out }: { out: string }): Promise<ExitStatus> {
  for (const pair of [SEAL_KEYS, AUTHORITY_KEYS]) {
    const verb = (await ensureKeyPair(out, pair)) ? "wrote" : "kept";
    console.log(`${verb} ${join(out, pair.publicFile)} and ${join(out, pair.privateFile)}`);
  }
  return EXIT.fine;
}
