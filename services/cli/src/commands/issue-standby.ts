import { standbyUri } from "@chancery/xds";
import { type FolderFlags, issueFolder } from "../authority/issue-folder.ts";
import { STANDBY_USAGES } from "../authority/tls-files.ts";
import { clusterIn } from "../values.ts";

export const run = (flags: FolderFlags & { cluster: string }) =>
  issueFolder(flags, standbyUri(clusterIn(flags.cluster)), STANDBY_USAGES);
