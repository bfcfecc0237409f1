import { EDGE_URI } from "@chancery/xds";
import { type FolderFlags, issueFolder } from "../authority/issue-folder.ts";

/** As a client, it may read CSDS. */
export const run = (flags: FolderFlags) => issueFolder(flags, EDGE_URI, ["server", "client"]);
