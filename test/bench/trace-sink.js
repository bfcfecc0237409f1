// node trace-sink.js PORT: takes OTLP over HTTP and drops it, printing only which service sent it.
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";

const SERVICE_NAME = /service\.name.{0,40}?(watcher|builder|edge)/s;

createServer({ keepAliveTimeout: 0 }, async (request, response) => {
  const body = await buffer(request).catch(() => Buffer.alloc(0));
  console.log(body.toString("latin1", 0, 4096).match(SERVICE_NAME)?.[1] ?? "unknown");
  response.end();
}).listen(Number(process.argv[2]), "127.0.0.1");
