import { clusterOfStream, statusStreamOf, statusSubjects, streamOf, streamSubjects } from "./format.ts";

export interface StreamPlan {
  readonly name: string;
  readonly cluster: string;
  readonly subjects: string[];
}

/** All that a stream's name says of it. Undefined if it is not one of ours. */
export function describeStream(name: string): StreamPlan | undefined {
  const cluster = clusterOfStream(streamOf(name.slice(name.indexOf("_") + 1)));
  if (cluster === undefined) return undefined;
  if (name === streamOf(cluster)) return { name, cluster, subjects: streamSubjects(cluster) };
  if (name === statusStreamOf(cluster)) return { name, cluster, subjects: statusSubjects(cluster) };
  return undefined;
}

export const provisionSubject = (stream: Pick<StreamPlan, "cluster" | "name">, thing: string): string =>
  `chancery.v1.${stream.cluster}.provision.${stream.name}.${thing}`;

export const PROVISION_SUBJECTS = provisionSubject({ cluster: "*", name: "*" }, "*");
