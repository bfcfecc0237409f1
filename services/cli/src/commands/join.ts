import { stringify } from "yaml";
import { EXIT, type ExitStatus } from "../exit.ts";
import { hubFileFor, type Invitation, readInvitation } from "../installation/invitation.ts";
import { Release, type ReleaseFlags } from "../installation/release.ts";
import { keepClusterSecret, readHubKeys } from "../installation/secrets.ts";
import { clusterIn } from "../values.ts";

function stepsAtTheHub(cluster: string, password: string, { natsAccount, hubFile }: Invitation): string {
  const isUnlisted = hubFile.clusters?.every(({ name }) => name !== cluster);
  return [
    "Standard output has the workload chart's values. They hold a password and a private key.",
    ...(isUnlisted ? [`Add {name: ${cluster}} to hubFile.clusters in the hub's values.`] : []),
    "Unless it is there, add this to clusters.conf on every NATS server, and reload each twice:",
    natsAccount.replaceAll("@CLUSTER@", cluster).replace("@PASSWORD@", () => password),
  ].join("\n");
}

export async function run(flags: ReleaseFlags & { readonly cluster: string }): Promise<ExitStatus> {
  const cluster = clusterIn(flags.cluster);
  const release = await Release.open(flags);
  try {
    const invitation = await readInvitation(release);
    const files = await keepClusterSecret(release, cluster, await readHubKeys(release));
    const values = {
      shape: "workload",
      cluster,
      nats: { url: invitation.natsUrl },
      edge: { address: invitation.edgeAddress },
      secretGrace: invitation.secretGrace,
      hubFile: hubFileFor(cluster, invitation.hubFile),
      joinFiles: { ...files, "nats-ca.crt": invitation.natsCa },
    };
    // Helm reads YAML 1.1, in which a cluster called `no` is false.
    process.stdout.write(stringify(values, { version: "1.1", lineWidth: 0, sortMapEntries: true }));
    process.stderr.write(stepsAtTheHub(cluster, files.nats ?? "", invitation));
    return EXIT.fine;
  } finally {
    await release.stop();
  }
}
