import { stringify } from "yaml";
import { EXIT, type ExitStatus } from "../exit.ts";
import { hubFileFor, type Invitation, readInvitation } from "../installation/invitation.ts";
import { Release, type ReleaseFlags } from "../installation/release.ts";
import { keepClusterSecret, readHubKeys } from "../installation/secrets.ts";
import { clusterIn } from "../values.ts";

const CREDS_FILE = /BEGIN NATS USER JWT/;

function natsSteps(cluster: string, login: string, { natsAccount, natsCreds }: Invitation): string[] {
  if (natsCreds)
    return CREDS_FILE.test(login)
      ? []
      : ["Put the cluster's .creds file for NATS in place of joinFiles.nats."];
  return [
    "Unless it is there, add this to clusters.conf on every NATS server, and reload each twice:",
    natsAccount
      .replaceAll("@CLUSTER@", cluster)
      .replace("@PASSWORD@", () => login.trim())
      .trimEnd(),
  ];
}

function stepsLeft(cluster: string, login: string, invitation: Invitation): string {
  const { hubFile, natsIsMutual } = invitation;
  const isUnlisted = hubFile.clusters?.every(({ name }) => name !== cluster);
  return [
    "Standard output has the workload chart's values. They hold a password and a private key.",
    ...(isUnlisted ? [`Add {name: ${cluster}} to hubFile.clusters in the hub's values.`] : []),
    ...(natsIsMutual
      ? ["Give the cluster a Secret with a client certificate for NATS, as nats.tlsSecret."]
      : []),
    ...natsSteps(cluster, login, invitation),
    "",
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
      nats: { url: invitation.natsUrl, creds: invitation.natsCreds },
      edge: { address: invitation.edgeAddress },
      secretGrace: invitation.secretGrace,
      hubFile: hubFileFor(cluster, invitation.hubFile),
      joinFiles: { ...files, "nats-ca.crt": invitation.natsCa },
    };
    // Helm reads YAML 1.1, in which a cluster called `no` is false.
    process.stdout.write(stringify(values, { version: "1.1", lineWidth: 0, sortMapEntries: true }));
    process.stderr.write(stepsLeft(cluster, files.nats ?? "", invitation));
    return EXIT.fine;
  } finally {
    await release.stop();
  }
}
