import type { Service } from "@chancery/lifecycle";
import { CertificateJob } from "./certificates/certificate-job.ts";
import { ManagedMode } from "./certificates/managed/managed-mode.ts";
import type { JobContext } from "./job.ts";
import { StatusJob } from "./status/status-job.ts";

/** All that an operator does. No job waits for another. */
export const startJobs = (context: JobContext): Service[] => [
  new StatusJob(context),
  new CertificateJob(context, { Managed: new ManagedMode() }),
];
