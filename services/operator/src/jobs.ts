import type { Service } from "@chancery/lifecycle";
import { AcmeMode } from "./acme/acme-mode.ts";
import { Sweeper } from "./acme/sweeper.ts";
import { CertificateJob } from "./certificates/certificate-job.ts";
import { ManagedMode } from "./certificates/managed/managed-mode.ts";
import { ClasslessTally } from "./cutover/classless-tally.ts";
import { CutoverJob } from "./cutover/cutover-job.ts";
import { CLOUDFLARE_API } from "./dns/cloudflare.ts";
import type { JobContext } from "./job.ts";
import { ProvisioningJob } from "./provisioning/provisioning-job.ts";
import { ProxyCertificateJob } from "./proxy-certificates/proxy-certificate-job.ts";
import { StatusJob } from "./status/status-job.ts";

/** All that an operator does. No job waits for another. */
export function startJobs(context: JobContext): Service[] {
  const { writer, telemetry, cloudflareApi = CLOUDFLARE_API } = context;
  const acme = { cloudflareApi, now: Date.now };
  const sweeper = new Sweeper(writer.objects, telemetry.log, acme);
  const modes = { Managed: new ManagedMode(), ACME: new AcmeMode(acme, sweeper) };
  const provisioning = context.proxies && new ProvisioningJob(context, context.proxies);
  return [
    new StatusJob(context, provisioning),
    ...(provisioning ? [provisioning] : []),
    new CertificateJob(context, modes),
    sweeper,
    new CutoverJob(context, acme),
    new ClasslessTally(context),
    new ProxyCertificateJob(context),
  ];
}
