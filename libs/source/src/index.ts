export { DirectorySource, type DirectorySourceOptions } from "./directory/directory-source.ts";
export { KubernetesSource, type KubernetesSourceOptions } from "./kubernetes/kubernetes-source.ts";
export { formatProblem, type Problem } from "./manifests/problem.ts";
export { readManifests } from "./manifests/read-manifests.ts";
export { readObject, type SourceLocation } from "./read-object.ts";
export type * from "./source.ts";
