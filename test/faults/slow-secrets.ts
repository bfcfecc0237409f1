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
    const headers = { accept: "application/json", authorization: `Bearer ${kubernetes.token}` };
    request(kubernetes.url + incoming.url, { ca: kubernetes.ca, headers }, (answer) => {
      outgoing.writeHead(answer.statusCode, answer.headers).flushHeaders();
      pipeline(answer, outgoing, () => {});
    })
      .on("error", () => outgoing.destroy())
      .end();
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
