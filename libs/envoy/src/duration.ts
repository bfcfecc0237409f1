import type { Message } from "@chancery/proto";

export const milliseconds = (count: number): Message<"google.protobuf.Duration"> => ({
  seconds: Math.floor(count / 1000),
  nanos: (count % 1000) * 1_000_000,
});

export const seconds = (count: number): Message<"google.protobuf.Duration"> => milliseconds(count * 1000);
