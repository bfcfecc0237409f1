import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Child } from "../child.ts";
import { freePort } from "../network/ports.ts";
import { tempDir } from "../paths.ts";
import { tools } from "../tools/toolbox.ts";

export interface Prometheus {
  url: string;
  /** Scrapes these proxies' admin ports twice a second, and labels each with its `node`. */
  scrape(byNode: Record<string, string>): void;
  /** The series of an instant query. */
  query(text: string): Promise<unknown[]>;
  stop(): Promise<void>;
}

export async function startPrometheus(): Promise<Prometheus> {
  const [dir, address] = [tempDir("prometheus"), `127.0.0.1:${await freePort()}`];
  const [config, targets] = [join(dir, "config.json"), join(dir, "targets.json")];
  const job = {
    job_name: "envoy",
    metrics_path: "/stats/prometheus",
    file_sd_configs: [{ files: [targets] }],
  };
  writeFileSync(config, JSON.stringify({ global: { scrape_interval: "500ms" }, scrape_configs: [job] }));
  writeFileSync(targets, "[]");
  const flags = [
    `--config.file=${config}`,
    `--storage.tsdb.path=${join(dir, "data")}`,
    `--web.listen-address=${address}`,
  ];
  const server = new Child(tools.path("prometheus"), flags);
  const url = `http://${address}`;
  async function query(text: string) {
    const answer = await fetch(`${url}/api/v1/query?${new URLSearchParams({ query: text })}`);
    return ((await answer.json()) as { data: { result: unknown[] } }).data.result;
  }
  await server.ready(() => query("up"));

  return {
    url,
    query,
    scrape: (byNode) =>
      writeFileSync(
        targets,
        JSON.stringify(Object.entries(byNode).map(([node, at]) => ({ targets: [at], labels: { node } }))),
      ),
    stop: async () => void (await server.stop()),
  };
}
