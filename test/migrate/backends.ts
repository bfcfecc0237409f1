// Backends that do more than echo.
import type { RequestListener } from "node:http";

export const singleSignOn: RequestListener = ({ url, headers }, response) => {
  const user = headers.cookie?.replace("user=", "") ?? "";
  const status = url === "/check" ? ({ ann: 200, mallory: 403, broken: 418 }[user] ?? 401) : 404;
  response.writeHead(status, { "x-user": `${user} at ${headers["x-original-url"]}` }).end();
};

/** Sends a byte a second, as many as the path says, and falls silent at /silent. */
export const slowly: RequestListener = ({ url = "" }, response) => {
  let left = Number(url.slice(1));
  const ticker =
    url === "/silent"
      ? undefined
      : setInterval(() => (--left > 0 ? response.write("x") : response.end("x")), 1000);
  response.on("close", () => clearInterval(ticker));
};

/** Closes a connection just as it is used again, as one with a short keep-alive may. `seen` gains each path. */
export function hangingUp(seen: string[]): RequestListener {
  const used = new WeakSet<object>();
  return ({ url = "", socket }, response) => {
    seen.push(url);
    if (used.has(socket)) socket.destroy();
    else response.end();
    used.add(socket);
  };
}
