import { setTimeout as sleep } from "node:timers/promises";
import { exchange } from "../clients/exchange.ts";
import type { Json } from "../json.ts";
import { accepts } from "../network/ports.ts";

/** A running container, as probes and lifecycle hooks reach it. */
export interface Probed {
  address: string;
  ports: { name?: string; containerPort: number }[];
  exec(command: string[], timeout: number): Promise<unknown>;
}

/** Carries out a probe's or a hook's action, and throws if it fails. */
export async function act(handler: Json, target: Probed, timeout: number): Promise<void> {
  const { httpGet, tcpSocket, exec } = handler;
  const portOf = ({ port }: Json) => target.ports.find(({ name }) => name === port)?.containerPort ?? port;
  if (httpGet) {
    const { status } = await exchange({
      protocol: `${httpGet.scheme.toLowerCase()}:`,
      rejectUnauthorized: false,
      host: target.address,
      port: portOf(httpGet),
      path: httpGet.path,
      headers: Object.fromEntries((httpGet.httpHeaders ?? []).map(({ name, value }: Json) => [name, value])),
      timeout,
    });
    if (status >= 400) throw new Error(`${httpGet.path} answered ${status}`);
  } else if (tcpSocket) await accepts(portOf(tcpSocket), target.address);
  else if (exec) await target.exec(exec.command, timeout);
  else if (handler.sleep) await sleep(handler.sleep.seconds * 1000, undefined, { ref: false });
  else throw new Error("the pod runner has no such probe or hook");
}

/** Probes at the probe's own pace until `signal`, and gives each result that has reached its threshold. */
export async function* verdicts(probe: Json, target: Probed, signal: AbortSignal): AsyncGenerator<boolean> {
  const pause = (seconds = 0) => sleep(seconds * 1000, true, { signal }).catch(() => false);
  let [last, streak] = [false, 0];
  for (let delay = probe.initialDelaySeconds; await pause(delay); delay = probe.periodSeconds) {
    const passed = await act(probe, target, probe.timeoutSeconds * 1000).then(
      () => true,
      () => false,
    );
    [last, streak] = [passed, passed === last ? streak + 1 : 1];
    if (!signal.aborted && streak >= (passed ? probe.successThreshold : probe.failureThreshold)) yield passed;
  }
}
