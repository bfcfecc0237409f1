import { randomUUID } from "node:crypto";
import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { repositoryRoot, tempDir } from "../paths.ts";

export interface Login {
  user: string;
  pass: string;
  /** The flags with which a service logs in to the servers at `url`. */
  flags(url: string): string[];
}

export interface NatsAccounts {
  /** For `startNats` or `startNatsCluster`. */
  args: string[];
  hub: Login;
  /** A running server takes it up after two reloads. */
  addCluster(name: string): Login;
}

/** A copy of deploy/nats, filled in as the manual says. */
export function natsAccounts(): NatsAccounts {
  const dir = tempDir("nats-accounts");
  cpSync(join(repositoryRoot, "deploy/nats"), dir, { recursive: true });
  const read = (file: string) => readFileSync(join(dir, file), "utf8");

  function loginOf(user: string): Login {
    const [pass, file] = [randomUUID(), join(dir, `${user}.password`)];
    writeFileSync(file, `${pass}\n`);
    const flags = (url: string) => [
      "--nats",
      url.replaceAll("//", `//${user}@`),
      "--nats-password-file",
      file,
    ];
    return { user, pass, flags };
  }

  const hub = loginOf("hub");
  writeFileSync(join(dir, "accounts.conf"), read("accounts.conf").replace("@PASSWORD@", hub.pass));
  return {
    args: ["--config", join(dir, "accounts.conf")],
    hub,
    addCluster(name) {
      const login = loginOf(`cluster-${name}`);
      const account = read("cluster.template")
        .replaceAll("@CLUSTER@", name)
        .replace("@PASSWORD@", login.pass);
      appendFileSync(join(dir, "clusters.conf"), account);
      return login;
    },
  };
}
