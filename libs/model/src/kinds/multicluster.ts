import { z } from "zod";
import { tracked } from "./metadata.ts";

export const MULTICLUSTER_GROUP = "multicluster.x-k8s.io";

/** Offers the Service of the same name to other clusters. A ServiceImport is only a name for all that do. */
export const serviceExport = z.object({ kind: z.literal("ServiceExport"), metadata: tracked });
