import { EXIT, type ExitStatus } from "../exit.ts";
import { Release, type ReleaseFlags } from "../installation/release.ts";
import { keepClusterSecret, keepHubSecrets } from "../installation/secrets.ts";
import { clusterIn } from "../values.ts";

export async function run(flags: ReleaseFlags & { readonly cluster?: string }): Promise<ExitStatus> {
  const cluster = flags.cluster === undefined ? undefined : clusterIn(flags.cluster);
  const release = await Release.open(flags);
  try {
    const keys = await keepHubSecrets(release);
    if (cluster) await keepClusterSecret(release, cluster, keys);
    if (release.written.length === 0) console.log("every Secret is as it should be");
    return EXIT.fine;
  } finally {
    for (const name of release.written) console.log(`wrote Secret ${name}`);
    await release.stop();
  }
}
