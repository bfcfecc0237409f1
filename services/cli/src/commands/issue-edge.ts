import { EDGE_URI } from "@chancery/xds";
import { type FolderFlags, issueFolder } from "../authority/issue-folder.ts";
import { EDGE_USAGES } from "../authority/tls-files.ts";

export const run = (flags: FolderFlags) => issueFolder(flags, EDGE_URI, EDGE_USAGES);
