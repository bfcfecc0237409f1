import { NatsError, StorageType, type StreamInfo } from "nats";
import type { Wire } from "./format.ts";
import type { Connected } from "./link.ts";

const READ_BATCH = 1_000;

/** For `catch`: a stream or message that does not exist is undefined. */
export function unlessNotFound(error: unknown): undefined {
  if (error instanceof NatsError && error.api_error?.code === 404) return undefined;
  throw error;
}

/** It keeps each subject's last message, with no age or size limit: these are live objects, not a history. */
export async function ensureStream(
  { manager }: Connected,
  name: string,
  subjects: string[],
): Promise<StreamInfo> {
  const existing = await manager.streams.info(name).catch(unlessNotFound);
  return (
    existing ?? manager.streams.add({ name, subjects, storage: StorageType.File, max_msgs_per_subject: 1 })
  );
}

/** Each subject's last message. */
export async function readStream({ jetStream, manager }: Connected, name: string): Promise<Wire[]> {
  const { state } = await manager.streams.info(name);
  const consumer = await jetStream.consumers.get(name);
  const latest = new Map<string, Wire>();
  for (let pending = state.messages; pending > 0; ) {
    let isAnswering = false;
    for await (const wire of await consumer.fetch({
      max_messages: Math.min(pending, READ_BATCH),
      expires: 5_000,
    })) {
      latest.set(wire.subject, wire);
      // Not just up to where the stream ended: another writer may overwrite what is still unread.
      pending = wire.info.pending;
      isAnswering = true;
    }
    if (!isAnswering) throw new Error(`stream ${name} stopped answering`);
  }
  return [...latest.values()];
}
