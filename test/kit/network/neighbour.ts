import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { Child } from "../child.ts";
import { freePort } from "./ports.ts";
import { HOW_TO_GET_NETWORK, hostAddress, inPrivateNetwork } from "./private-network.ts";

/** Another host on the private network: a namespace of its own, joined to ours by a veth pair. */
export interface Neighbour {
  address: string;
  /** The command line that runs `command` on that host. */
  wrap(command: string, args: readonly string[]): [string, string[]];
  remove(): Promise<void>;
}

const run = promisify(execFile);

export async function addNeighbour(fixedAddress?: string): Promise<Neighbour> {
  if (!inPrivateNetwork()) throw new Error(HOW_TO_GET_NETWORK);
  // Ports are already unique among parallel workers, so one names the link and the address.
  const id = await freePort();
  const link = `veth${id}`;
  const address = fixedAddress ?? `10.214.${id >> 8}.${id & 0xff}`;

  const holder = new Child("unshare", ["--net", "sh", "-c", "echo entered; exec sleep infinity"]);
  await holder.ready(() => {
    if (!holder.stdout) throw new Error("not in its namespace yet");
  });
  const wrap: Neighbour["wrap"] = (command, args) => [
    "nsenter",
    [`--net=/proc/${holder.pid}/ns/net`, command, ...args],
  ];
  const ipHere = (line: string) => run("ip", line.split(" "));
  const ipThere = (line: string) => run(...wrap("ip", line.split(" ")));

  await ipHere(`link add name ${link} up type veth peer name eth0 netns ${holder.pid}`);
  await ipThere("link set lo up");
  await ipThere("link set eth0 up");
  await ipThere(`address add ${address}/32 dev eth0`);
  await ipThere(`route add default via ${hostAddress} dev eth0 onlink`);
  await ipHere(`route add ${address}/32 dev ${link} src ${hostAddress}`);
  return { address, wrap, remove: () => holder.kill() };
}
