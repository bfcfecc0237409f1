import { fileURLToPath } from "node:url";
import { Child, freePort } from "../kit/index.ts";

/** Takes the services' spans, so that they do all the work of tracing. `env` sends them there. */
export async function startTraceSink() {
  const port = await freePort();
  const script = fileURLToPath(new URL("trace-sink.js", import.meta.url));
  const sink = new Child(process.execPath, [script, `${port}`], { name: "the trace sink" });
  return {
    env: { OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${port}` },
    expectSpansFrom: (services: string[]) =>
      sink.waitFor("get spans from every service", () => {
        for (const name of services) if (!sink.stdout.includes(name)) throw new Error(`None from ${name}`);
      }),
    stop: () => sink.stop(),
  };
}
