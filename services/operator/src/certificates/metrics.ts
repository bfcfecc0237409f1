import type { TLSCertificateStatus } from "@chancery/model";
import type { ObjectName } from "@chancery/source";
import type { Metrics } from "@chancery/telemetry";

export interface Standing {
  readonly status: TLSCertificateStatus;
  readonly isFailing: boolean;
}

const seconds = (time: string | undefined) => (time === undefined ? undefined : Date.parse(time) / 1000);

export function measureCertificates(
  metrics: Metrics,
  cluster: string,
  certificates: () => Iterable<{ readonly name: ObjectName; readonly standing: Standing | undefined }>,
): void {
  const gauge = (metric: string, help: string, read: (standing: Standing) => number | undefined) =>
    metrics.gauge(`tlscertificate_${metric}`, help, ["cluster", "namespace", "name"], function* () {
      for (const { name, standing } of certificates()) {
        const value = standing && read(standing);
        if (value !== undefined) yield [{ cluster, ...name }, value];
      }
    });
  gauge(
    "renewal_failing",
    "1 while a TLSCertificate cannot be issued, or its Secret is unusable",
    ({ isFailing }) => Number(isFailing),
  );
  gauge("expiry_timestamp_seconds", "When its certificate expires", ({ status }) => seconds(status.notAfter));
  gauge("renewal_timestamp_seconds", "When it is to be renewed", ({ status }) => seconds(status.renewalTime));
}
