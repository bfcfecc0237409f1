import type { Logger } from "@chancery/telemetry";
import { ErrorCode, type Msg, NatsError } from "nats";
import {
  type Answerer,
  answer,
  type CertificateDesk,
  decodeReply,
  encodeRequest,
} from "../certificate-desk.ts";
import { DEADLINE_MS } from "./dialer.ts";
import { clusterOfSubject, csrSubject } from "./format.ts";
import type { Link } from "./link.ts";
import { keepSubscribed } from "./subscription.ts";

export function natsDesk(link: Link, log: Logger): CertificateDesk {
  async function respond(answerer: Answerer, request: Msg): Promise<void> {
    const cluster = clusterOfSubject(request.subject);
    if (cluster) request.respond(await answer(answerer, cluster, request.data));
  }
  const complain = (err: unknown) => log.warn({ err }, "cannot answer a request for a certificate");

  return {
    async ask(cluster, request) {
      const { nats } = link.current;
      try {
        const reply = await nats.request(csrSubject(cluster), encodeRequest(request), {
          timeout: DEADLINE_MS,
        });
        return decodeReply(reply.data);
      } catch (cause) {
        if (cause instanceof NatsError && cause.code === ErrorCode.NoResponders) return undefined;
        throw new Error(`no answer came on ${csrSubject(cluster)}`, { cause });
      }
    },
    serve: (answerer) =>
      keepSubscribed(link, ({ nats }) =>
        nats.subscribe(csrSubject("*"), {
          queue: "builders",
          callback: (err, request) => (err ? complain(err) : void respond(answerer, request).catch(complain)),
        }),
      ),
  };
}
