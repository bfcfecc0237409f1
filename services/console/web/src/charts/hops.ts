import type { Hop } from "../data/api.ts";

export const HOPS: Record<Hop, { label: string; covers: string }> = {
  source: { label: "Source", covers: "write to watch event, estimated" },
  watcher: { label: "Watcher", covers: "check, seal, publish" },
  nats: { label: "NATS", covers: "watcher to builder" },
  builder: { label: "Builder", covers: "build and encode" },
  redis: { label: "Redis", covers: "commit" },
  edge: { label: "Edge", covers: "load and push" },
  proxy: { label: "Proxies", covers: "push to last ACK" },
};
