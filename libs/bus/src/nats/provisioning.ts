// Whoever may configure a stream or a consumer can aim it at another cluster's subjects. So under deploy/nats a
// cluster may not, and asks the hub, which takes nothing from the request but its subject.
import type { Stoppable } from "@chancery/lifecycle";
import { describeError, type Logger } from "@chancery/telemetry";
import { AckPolicy, DeliverPolicy, ErrorCode, type Msg, NatsError, nanos, StorageType } from "nats";
import { DEADLINE_MS } from "./dialer.ts";
import type { Connected, Link } from "./link.ts";
import { addReplicated } from "./replicas.ts";
import { describeStream, PROVISION_SUBJECTS, provisionSubject, type StreamPlan } from "./stream-plan.ts";
import { keepSubscribed } from "./subscription.ts";

const MAX_CONSUMERS = 256;
const MAX_REQUESTS_IN_HAND = 16;

/** Each gives the name of what it made. */
const MAKERS = {
  /** It keeps each subject's last message, with no age or size limit: these are live objects, not a history. */
  async stream(connected: Connected, { name, subjects }: StreamPlan): Promise<string> {
    const limits = { max_msgs_per_subject: 1, max_consumers: MAX_CONSUMERS };
    await addReplicated(connected, { name, subjects, storage: StorageType.File, ...limits });
    return name;
  },
  /** A pull consumer, from the stream's start. It is not replicated, since a reader can start over. */
  async consumer({ manager }: Connected, stream: StreamPlan): Promise<string> {
    const { name } = await manager.consumers.add(stream.name, {
      deliver_policy: DeliverPolicy.All,
      ack_policy: AckPolicy.None,
      inactive_threshold: nanos(30_000),
      mem_storage: true,
      num_replicas: 1,
    });
    return name;
  },
};

type Thing = keyof typeof MAKERS;

const isThing = (word: string): word is Thing => Object.hasOwn(MAKERS, word);

const isUnanswered = (error: unknown): boolean =>
  error instanceof NatsError && error.code === ErrorCode.NoResponders && !error.api_error;

/** Makes it, or has the hub make it if that part of JetStream is out of reach. Gives its name. */
export async function obtain(connected: Connected, thing: Thing, stream: string): Promise<string> {
  const plan = describeStream(stream);
  if (!plan) throw new Error(`${stream} is not one of our streams`);
  return MAKERS[thing](connected, plan).catch((error) => {
    if (isUnanswered(error)) return askHub(connected, thing, plan);
    throw error;
  });
}

async function askHub({ nats }: Connected, thing: Thing, plan: StreamPlan): Promise<string> {
  const reply = await nats
    .request(provisionSubject(plan, thing), undefined, { timeout: DEADLINE_MS })
    .catch((error) => {
      if (!isUnanswered(error)) throw error;
      throw new Error(`no builder is there to make a ${thing} for cluster ${plan.cluster}; start one`);
    });
  const { name, error } = reply.json<{ name?: string; error?: string }>();
  if (name === undefined) throw new Error(`the hub cannot make a ${thing} for ${plan.name}: ${error}`);
  return name;
}

/** The hub's side. One builder answers each request. */
export function serveProvisioning(link: Link, log: Logger): Stoppable {
  const inHand = new Map<string, number>();

  async function make(connected: Connected, subject: string): Promise<string> {
    const [stream = "", thing = ""] = subject.split(".").slice(-2);
    const plan = describeStream(stream);
    if (!plan || !isThing(thing) || subject !== provisionSubject(plan, thing))
      throw new Error("a cluster may ask only for its own streams, and their consumers");
    const others = inHand.get(stream) ?? 0;
    if (others >= MAX_REQUESTS_IN_HAND) throw new Error("too many requests at once");
    inHand.set(stream, others + 1);
    return MAKERS[thing](connected, plan).finally(() => {
      const left = (inHand.get(stream) ?? 1) - 1;
      if (left > 0) inHand.set(stream, left);
      else inHand.delete(stream);
    });
  }

  async function answer(connected: Connected, request: Msg): Promise<void> {
    const outcome = await make(connected, request.subject).then(
      (name) => ({ name }),
      (error) => ({ error: describeError(error) }),
    );
    if (!connected.nats.isClosed()) request.respond(JSON.stringify(outcome));
  }

  return keepSubscribed(link, (connected) =>
    connected.nats.subscribe(PROVISION_SUBJECTS, {
      queue: "builders",
      callback(err, request) {
        if (err) log.warn({ err }, "cannot hear clusters ask for their streams");
        else void answer(connected, request);
      },
    }),
  );
}
