import { writeFileSync } from "node:fs";
import { encode } from "@chancery/proto";
import { MESSAGE_OF, type ResourceType, typeUrlFor } from "@chancery/xds";
import { type Edge, eventually, openXds } from "../../kit/index.ts";
import { CLUSTER, fleetOf } from "../stage.ts";

/** Saves all that an edge serves, in base64, by type URL and name. */
export async function saveConfiguration(edge: Edge, file: string): Promise<void> {
  const client = openXds({ xds: edge, fleet: fleetOf(CLUSTER) });
  const saved: Record<string, Record<string, string>> = {};

  async function fetch(type: ResourceType, names: string[] = []) {
    client.subscribe(type, names);
    const resources = await eventually(() => {
      const sent = client.responses.flatMap((response) => (response.type === type ? response.resources : []));
      if (sent.length < Math.max(names.length, 1)) throw new Error(`Only ${sent.length} of ${type} came`);
      return sent;
    });
    saved[typeUrlFor(type)] = Object.fromEntries(
      resources.map(({ name, message }) => [
        name,
        Buffer.from(encode(MESSAGE_OF[type], message)).toString("base64"),
      ]),
    );
    return resources;
  }

  const clusters = (await fetch("cluster")).map(({ name }) => name);
  const chains = (await fetch("listener")).flatMap(({ message }) => message.filter_chains);
  await fetch("endpoints", clusters);
  await fetch(
    "routes",
    chains.map(({ name }) => name),
  );
  // A host's Secret is called as its Service is.
  await fetch(
    "secret",
    clusters.map((name) => name.split("/").slice(0, 3).join("/")),
  );
  client.stop();
  writeFileSync(file, JSON.stringify(saved), { mode: 0o600 });
}
