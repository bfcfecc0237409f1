// Publishes one cluster's messages again as those of other clusters, each a little later than the last.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { connectNatsBus } from "@chancery/bus";
import { Digest, hashOfRecord, parseKey } from "@chancery/model";
import { Sealer, Unsealer } from "@chancery/seal";
import { createLogger } from "@chancery/telemetry";

const { url, keys, original, copies, spreadMs } = JSON.parse(process.argv[2]);
const bus = await connectNatsBus(url, createLogger("warn"));
const sealer = await Sealer.fromPem(readFileSync(join(keys, "seal.pub"), "utf8"));
const unsealer = await Unsealer.fromPem(readFileSync(join(keys, "seal.key"), "utf8"));

/** A key is sealed for one cluster, so a copy's Secrets have other hashes, and its heartbeats another digest. */
async function startCopy(cluster) {
  const [stream, digest, hashes] = [bus.cluster(cluster), new Digest(), new Map()];
  await stream.ensure();

  async function resealed(update, { binding, plain }) {
    const sealedKey = await sealer.seal(plain, { ...binding, cluster });
    const object = { ...JSON.parse(update.record).object, sealedKey };
    return {
      ...update,
      record: JSON.stringify({ object }),
      hash: hashOfRecord({ ref: parseKey(update.key), object }),
    };
  }

  async function publish(message, opened) {
    if (message.type === "heartbeat")
      return stream.publish({ ...message, digest: message.digest && `${digest}` });
    const update = opened ? await resealed(message, await opened) : message;
    digest.replace(update.key, hashes.get(update.key), update.hash);
    hashes.set(update.key, update.hash);
    return stream.publish(update);
  }

  // One at a time, or NATS would time out on all the listings at once.
  let sent = Promise.resolve();
  return (message, opened) => {
    sent = sent.then(() => publish(message, opened));
  };
}

const senders = [];
for (const cluster of copies) senders.push(await startCopy(cluster));

bus.follow((cluster, message) => {
  if (cluster !== original) return;
  const opened =
    message.key?.startsWith("Secret/") && unsealer.open(JSON.parse(message.record).object.sealedKey.jwe);
  for (const [index, send] of senders.entries())
    setTimeout(send, Math.round((spreadMs * (index + 1)) / (senders.length + 1)), message, opened);
});
