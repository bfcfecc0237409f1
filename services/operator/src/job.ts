import type { OperatorOptions } from "./operator.ts";
import type { ReportFeed } from "./status/report-feed.ts";
import type { SourceFeed } from "./status/source-feed.ts";

/**
 * A job is a `Service` made from this, anew for each term as leader. It starts from what it reads, so it finishes
 * a predecessor's work.
 */
export interface JobContext extends OperatorOptions {
  readonly feed: ReportFeed;
  readonly source: SourceFeed;
}
