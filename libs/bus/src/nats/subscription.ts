import type { Stoppable } from "@chancery/lifecycle";
import type { Logger } from "@chancery/telemetry";
import type { Subscription } from "nats";
import type { Link } from "./link.ts";

/** Listens to the hub on every connection that the link makes. Nothing is kept for a listener that is away. */
export function subscribe(
  link: Link,
  log: Logger,
  subject: string,
  onData: (data: Uint8Array) => void,
): Stoppable {
  let subscription: Subscription | undefined;
  const connections = link.onConnect(({ nats }) => {
    subscription = nats.subscribe(subject, {
      callback: (error, message) => {
        try {
          if (error) throw error;
          onData(message.data);
        } catch (err) {
          log.warn({ err, subject }, "cannot read a message from the hub");
        }
      },
    });
  });
  return {
    async stop() {
      await connections.stop();
      subscription?.unsubscribe();
    },
  };
}
