// Holds the simulated proxies, on a thread of its own. It answers each order once all of them have done it.
import { createSecureContext } from "node:tls";
import { parentPort, workerData } from "node:worker_threads";
import { deltaRequest, simulateProxy } from "./simulated-proxy.js";

const { xds, tls, fleets, subscriptions, atOnce, updates } = workerData;
const url = `${tls ? "https" : "http"}://${xds.address}:${xds.port}`;
const tlsOptions = tls && { secureContext: createSecureContext(tls), checkServerIdentity: () => {} };

const wantedByFleet = new Map();
function wantedBy(fleet) {
  if (!wantedByFleet.has(fleet)) {
    const wanted = subscriptions[fleet].map(({ typeUrl, names, count }) => ({
      request: deltaRequest({ type_url: typeUrl, resource_names_subscribe: names }),
      count,
    }));
    wantedByFleet.set(fleet, wanted);
  }
  return wantedByFleet.get(fleet);
}

let awaited;
const done = new Set();
function noteDone(index) {
  if (done.has(index) || done.add(index).size < fleets.length) return;
  parentPort.postMessage("done");
}

const waiting = fleets.entries();
function joinNext() {
  const { value: [index, fleet] = [], done: isLast } = waiting.next();
  if (isLast) return;
  simulateProxy({
    url,
    tlsOptions,
    node: { id: `simulated-${index}`, cluster: fleet },
    wanted: wantedBy(fleet),
    onCurrent() {
      if (awaited) throw new Error(`Simulated proxy ${index} lost its stream`);
      noteDone(index);
      joinNext();
    },
    onResponse(bytes, resources) {
      Atomics.add(updates, 0, resources);
      if (awaited && bytes.includes(awaited)) noteDone(index);
    },
  });
}

parentPort.on("message", (text) => {
  done.clear();
  awaited = Buffer.from(text);
  parentPort.postMessage("waiting");
});
for (let started = 0; started < atOnce; started++) joinNext();
