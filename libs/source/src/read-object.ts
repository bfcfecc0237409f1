import type { ObjectRef } from "@chancery/model";
import { findInDirectory } from "./directory/find.ts";
import { getFromCluster } from "./kubernetes/get.ts";
import type { SourcedRecord } from "./source.ts";

/** With neither, the pod's own cluster. */
export interface SourceLocation {
  readonly kubeconfig?: string | undefined;
  readonly dir?: string | undefined;
}

/** One object as a watcher would read it now. Undefined only if it is known not to exist. */
export async function readObject(
  { kubeconfig, dir }: SourceLocation,
  ref: ObjectRef,
): Promise<SourcedRecord | undefined> {
  return dir === undefined ? getFromCluster(kubeconfig, ref) : findInDirectory(dir, ref);
}
