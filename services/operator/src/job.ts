import type { SourceWriter } from "@chancery/source";
import type { Telemetry } from "@chancery/telemetry";
import type { ReportFeed } from "./status/report-feed.ts";

/** A job is a `Service` made from this. It starts from what it reads, so that it finishes a predecessor's work. */
export interface JobContext {
  readonly cluster: string;
  readonly writer: SourceWriter;
  readonly feed: ReportFeed;
  readonly telemetry: Telemetry;
}
