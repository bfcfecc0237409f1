import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { HubAuthority } from "@chancery/certs";

/** The hub's CA in a folder that `chancery init` wrote. Throws a line that names the file and the cure. */
export async function readAuthorityFolder(directory: string, keyFile = "ca.key"): Promise<HubAuthority> {
  async function read(name: string) {
    const path = join(directory, name);
    const bytes = await readFile(path).catch(({ code }: NodeJS.ErrnoException) => {
      throw new Error(
        `${path}: cannot read it (${code}); give --ca-dir the folder that \`chancery init\` wrote`,
      );
    });
    return { path, bytes };
  }
  const { readHubAuthority } = await import("@chancery/certs");
  return readHubAuthority(await read("ca.crt"), await read(keyFile));
}
