import type { Logger } from "@chancery/telemetry";
import type { Bus } from "../bus.ts";
import { NatsClusterStream } from "./cluster-stream.ts";
import { encodeRepublishRequest, republishSubject } from "./format.ts";
import { Link } from "./link.ts";
import { followStreams } from "./stream-follower.ts";

/** Takes one URL, or several joined by commas. It resolves even if NATS is away, and keeps trying. */
export async function connectNatsBus(urls: string, log: Logger): Promise<Bus> {
  const link = new Link(urls, log);
  await link.start();
  return {
    cluster: (name) => new NatsClusterStream(link, name, log),
    follow: (follower) => followStreams(link, follower, log),
    requestRepublish(cluster, above) {
      if (!link.downBecause)
        link.current.nats.publish(republishSubject(cluster), encodeRepublishRequest(above));
    },
    unreachableBecause: () => link.downBecause,
    stop: () => link.stop(),
  };
}
