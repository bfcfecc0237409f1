import { duration, positiveDuration } from "./values.ts";

export const requestIdleTimeout = duration.describe(
  'Ends a request on which nothing has moved either way for this long. By default 5m. "0s" is never',
);

export const connectTimeout = positiveDuration.describe(
  "How long a connection to a backend may take to open. By default 5s",
);

export const backendIdleTimeout = duration.describe(
  'Closes a connection to a backend that has had no request for this long. By default 1h. "0s" is never',
);
