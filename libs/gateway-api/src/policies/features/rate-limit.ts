import { type Features, hashOfValue } from "@chancery/model";
import type { FeatureContext } from "./context.ts";

/** Two policies count apart even if their limits are the same. One policy's copies in several clusters do not. */
export const resolveRateLimit = (written: Features["rateLimit"], { policy }: FeatureContext) => ({
  ...written,
  hash: hashOfValue([policy.namespace, policy.name, written]),
});
