// Answers each request with what it received.
import { createServer } from "node:http";

// An idle timeout would race with a proxy that reuses the connection, and show as a 503.
createServer({ keepAliveTimeout: 0 }, ({ method, url, headers }, response) => {
  response.setHeader("content-type", "application/json");
  response.end(`${JSON.stringify({ method, url, headers }, null, 2)}\n`);
}).listen(8080);
