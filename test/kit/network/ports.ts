import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Server } from "node:net";

// Below the ephemeral range, so that no outgoing connection takes a port before its server binds it.
const FIRST_PORT = 20_000;
const BLOCK_SIZE = 100;
const BLOCKS = 120;

/** A port that is free now and that no other user of the kit, in any process, will be given. */
export async function freePort(): Promise<number> {
  const { value } = await ports.next();
  if (!value) throw new Error(`All ${BLOCKS * BLOCK_SIZE} test ports from ${FIRST_PORT} up are taken`);
  return value;
}

/** A process owns a block by listening on its first port: a lock that the kernel frees at exit. */
const ports = (async function* () {
  for (let tried = 0; tried < BLOCKS; tried++) {
    const first = FIRST_PORT + ((process.pid + tried) % BLOCKS) * BLOCK_SIZE;
    const lock = await tryListen(first, "127.0.0.1");
    if (!lock) continue;
    lock.unref();
    for (let port = first + 1; port < first + BLOCK_SIZE; port++) {
      const probe = await tryListen(port, "0.0.0.0");
      if (!probe) continue;
      await once(probe.close(), "close");
      yield port;
    }
  }
})();

async function tryListen(port: number, address: string): Promise<Server | undefined> {
  const server = createServer((socket) => socket.destroy());
  return listen(server, address, port).then(
    () => server,
    () => undefined,
  );
}

/** Gives the port that was bound. */
export async function listen(server: Server, address: string, port = 0): Promise<number> {
  await once(server.listen(port, address), "listening");
  return (server.address() as AddressInfo).port;
}

/** Resolves if something accepts a connection there. */
export async function accepts(port: number, address = "127.0.0.1"): Promise<void> {
  const socket = connect(port, address);
  await once(socket, "connect", { signal: AbortSignal.timeout(5_000) }).finally(() => socket.destroy());
}
