import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Child } from "../child.ts";
import { accepts, freePort } from "../network/ports.ts";
import { tempDir } from "../paths.ts";
import { tools } from "../tools/toolbox.ts";

export interface Nginx {
  address: string;
  port: number;
  pidFile: string;
  /** The command line of `nginx -s reload`. */
  reloadCommand: string[];
  /** How many times it has been told to read its configuration again. */
  reloads(): number;
  output(): string;
  stop(): Promise<void>;
}

const TEMPORARY = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];

/** A master and one worker, which answer 200 over TLS with the tls.crt and tls.key in `tlsDir`. */
export async function startNginx(tlsDir: string): Promise<Nginx> {
  const dir = tempDir("nginx");
  const [address, port, pidFile] = ["127.0.0.1", await freePort(), join(dir, "nginx.pid")];
  const configuration = `
    daemon off;
    ${process.getuid?.() === 0 ? "user root;" : ""}
    pid ${pidFile};
    error_log stderr notice;
    events {}
    http {
      access_log off;
      ${TEMPORARY.map((use) => `${use}_temp_path ${dir};`).join(" ")}
      server {
        listen ${address}:${port} ssl;
        ssl_certificate ${join(tlsDir, "tls.crt")};
        ssl_certificate_key ${join(tlsDir, "tls.key")};
        return 200;
      }
    }`;
  writeFileSync(join(dir, "nginx.conf"), configuration);
  const args = ["-p", dir, "-c", "nginx.conf", "-e", "stderr"];
  const nginx = await new Child(tools.path("nginx"), args).ready(() => accepts(port));
  return {
    address,
    port,
    pidFile,
    reloadCommand: [tools.path("nginx"), ...args, "-s", "reload"],
    reloads: () => nginx.output.match(/: reconfiguring$/gm)?.length ?? 0,
    output: () => nginx.output,
    stop: async () => void (await nginx.stop()),
  };
}
