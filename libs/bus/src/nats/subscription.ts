import type { Stoppable } from "@chancery/lifecycle";
import type { Logger } from "@chancery/telemetry";
import type { Subscription } from "nats";
import type { Connected, Link } from "./link.ts";

/** Subscribes on every connection that the link makes. */
export function keepSubscribed(link: Link, open: (connected: Connected) => Subscription): Stoppable {
  let subscription: Subscription | undefined;
  const connections = link.onConnect((connected) => {
    subscription = open(connected);
  });
  return {
    async stop() {
      await connections.stop();
      subscription?.unsubscribe();
    },
  };
}

/** Listens to the hub. Nothing is kept for a listener that is away. */
export function subscribe(
  link: Link,
  log: Logger,
  subject: string,
  onData: (data: Uint8Array) => void,
): Stoppable {
  return keepSubscribed(link, ({ nats }) =>
    nats.subscribe(subject, {
      callback: (error, message) => {
        try {
          if (error) throw error;
          onData(message.data);
        } catch (err) {
          log.warn({ err, subject }, "cannot read a message from the hub");
        }
      },
    }),
  );
}
