import { once } from "node:events";
import { createServer } from "node:http";
import { request } from "node:https";
import { pipeline } from "node:stream";

/** Stands before an API server, which cannot be slow for one kind alone, and holds requests for Secrets on demand. */
export async function startSlowSecrets(kubernetes) {
  let gate = Promise.resolve();
  let held = 0;
  const server = createServer(async (incoming, outgoing) => {
    if (incoming.url.includes("/secrets")) {
      held++;
      await gate;
      held--;
    }
    const { method, url } = incoming;
    const headers = { ...incoming.headers, authorization: `Bearer ${kubernetes.token}` };
    const forwarded = request(kubernetes.url + url, { ca: kubernetes.ca, method, headers }, (answer) => {
      outgoing.writeHead(answer.statusCode, answer.headers).flushHeaders();
      pipeline(answer, outgoing, () => {});
    });
    incoming.pipe(forwarded.on("error", () => outgoing.destroy()));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    kubeconfig: kubernetes.writeKubeconfig({ url: `http://127.0.0.1:${server.address().port}` }),
    get held() {
      return held;
    },
    /** Gives the function that lets them through. */
    hold() {
      let release;
      gate = new Promise((resolve) => {
        release = resolve;
      });
      return release;
    },
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}
