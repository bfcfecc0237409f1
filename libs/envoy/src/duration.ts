import { millisecondsIn } from "@chancery/model";
import type { Message } from "@chancery/proto";

/** About 285 years. Not far above that, Envoy refuses the whole listener or route table. */
const MOST_SECONDS = 9e9 - 1;

export const milliseconds = (count: number): Message<"google.protobuf.Duration"> => ({
  seconds: Math.min(Math.floor(count / 1000), MOST_SECONDS),
  nanos: (count % 1000) * 1_000_000,
});

export const seconds = (count: number): Message<"google.protobuf.Duration"> => milliseconds(count * 1000);

/** Envoy refuses a duration of three. */
const CENTURY_MS = 100 * 365 * 24 * 3_600_000;

/** Of one of a policy's durations. */
export const durationOf = (text: string): Message<"google.protobuf.Duration"> =>
  milliseconds(Math.min(millisecondsIn(text), CENTURY_MS));
