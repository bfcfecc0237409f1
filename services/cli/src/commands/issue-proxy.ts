import { revocation } from "@chancery/model";
import { clusterOfOperatorsProxy, proxyId, proxyUri } from "@chancery/xds";
import { type FolderFlags, issueFolder } from "../authority/issue-folder.ts";
import type { ExitStatus } from "../exit.ts";
import { clusterIn, fleetIn } from "../values.ts";

interface Flags extends FolderFlags {
  readonly fleet: string;
  readonly name: string;
  readonly cluster?: string;
}

export async function run({ name, ...flags }: Flags): Promise<ExitStatus> {
  const fleet = fleetIn(flags.fleet);
  const cluster = flags.cluster ?? /^([^.]+)\./.exec(fleet)?.[1];
  if (cluster === undefined)
    throw new Error(`${fleet} is a global fleet; say with --cluster whose endpoints the proxy prefers`);
  const identity = { fleet, cluster: clusterIn(cluster), name };
  // A name that `revoke` would not take could never be cut off.
  if (!revocation.safeParse({ proxy: proxyId(identity) }).success)
    throw new Error(`--name ${JSON.stringify(name)}: write a host name in lower case, such as vm-1`);
  if (clusterOfOperatorsProxy(name))
    throw new Error(`--name ${JSON.stringify(name)}: such names are given to operators; choose another`);
  return issueFolder(flags, proxyUri(identity), ["client"]);
}
