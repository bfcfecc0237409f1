import type { Logger } from "@chancery/telemetry";
import type { StreamInfo } from "nats";
import { type Bus, DIRECTORY_UID } from "../bus.ts";
import { natsDesk } from "./certificate-desk.ts";
import { NatsClusterStream } from "./cluster-stream.ts";
import { Dialer, type NatsAccess } from "./dialer.ts";
import {
  bulletinSubject,
  clusterOfStream,
  decodeBulletin,
  encodeBulletin,
  encodeRefusal,
  encodeRepublishRequest,
  fromWire,
  refusalSubject,
  republishSubject,
  statusStreamOf,
  streamOf,
  uidOfSubject,
} from "./format.ts";
import { type Connected, Link } from "./link.ts";
import { serveProvisioning } from "./provisioning.ts";
import { keepReplicated } from "./replicas.ts";
import { NatsStatusStream } from "./status-stream.ts";
import { followStreams } from "./stream-follower.ts";
import { unlessNotFound } from "./streams.ts";
import { subscribe } from "./subscription.ts";
import { readOrSkip } from "./unreadable.ts";

async function clusterStreams({ manager }: Connected): Promise<StreamInfo[]> {
  const found: StreamInfo[] = [];
  for await (const stream of manager.streams.list())
    if (clusterOfStream(stream.config.name)) found.push(stream);
  return found;
}

/** Takes one URL, or several joined by commas. It resolves even if NATS is away, and keeps trying. */
export async function connectNatsBus(urls: string, log: Logger, access: NatsAccess = {}): Promise<Bus> {
  const link = new Link(new Dialer(urls, access), log);
  await link.start();
  const backlogs = new Map<string, number>();
  return {
    certificates: natsDesk(link, log),
    cluster: (cluster, uid = DIRECTORY_UID) => new NatsClusterStream(link, { cluster, uid }, log),
    statuses: (cluster) => new NatsStatusStream(link, cluster, log),
    follow(follower) {
      const following = followStreams(link, log, {
        find: clusterStreams,
        onMessage(stream, wire) {
          const cluster = clusterOfStream(stream) ?? "";
          backlogs.set(cluster, wire.info.pending);
          const message = readOrSkip(wire.subject, log, () => fromWire(cluster, wire));
          if (message) follower(cluster, message, wire.info.pending === 0, uidOfSubject(wire.subject));
        },
      });
      // Whoever reads every cluster is the hub, and has the rights that these need.
      const parts = [following, serveProvisioning(link, log), keepReplicated(link, log)];
      return { stop: async () => void (await Promise.all(parts.map((part) => part.stop()))) };
    },
    backlog: (cluster) => backlogs.get(cluster) ?? 0,
    async roundTrip() {
      const sentAt = performance.now();
      await link.current.nats.flush();
      return performance.now() - sentAt;
    },
    requestRepublish(cluster, above, uid = "") {
      if (!link.downBecause)
        link.current.nats.publish(republishSubject(cluster), encodeRepublishRequest(above, uid));
    },
    refuse(cluster, refusal) {
      if (!link.downBecause) link.current.nats.publish(refusalSubject(cluster), encodeRefusal(refusal));
    },
    announce(cluster, bulletin) {
      if (!link.downBecause) link.current.nats.publish(bulletinSubject(cluster), encodeBulletin(bulletin));
    },
    onBulletin: (cluster, listener) =>
      subscribe(link, log, bulletinSubject(cluster), (data) => listener(decodeBulletin(data))),
    async forget(cluster) {
      for (const stream of [streamOf(cluster), statusStreamOf(cluster)])
        await link.current.manager.streams.delete(stream).catch(unlessNotFound);
    },
    unreachableBecause: () => link.downBecause,
    stop: () => link.stop(),
  };
}
