import { HOW_TO_GET_NETWORK, inPrivateNetwork } from "./network/private-network.ts";
import type { ToolName } from "./tools/catalog.ts";
import { tools } from "./tools/toolbox.ts";

const toolsByNeed = {
  envoy: ["envoy"],
  nats: ["nats-server"],
  redis: ["redis-server"],
  kubernetes: ["etcd", "kube-apiserver", "gateway-api-crds"],
  "experimental-crds": ["gateway-api-experimental-crds"],
  cluster: ["etcd", "kube-apiserver", "gateway-api-crds", "kube-controller-manager", "envoy"],
  "echo-basic": ["echo-basic"],
  conformance: ["gateway-api-suite"],
  kubectl: ["kubectl"],
  "docker-compose": ["docker-compose"],
  helm: ["helm"],
  chromium: ["chromium"],
  prometheus: ["prometheus"],
  promtool: ["promtool"],
  jaeger: ["jaeger"],
  pebble: ["pebble"],
  bind: ["named"],
  nginx: ["nginx"],
  haproxy: ["haproxy"],
  "go-control-plane": ["go-control-plane"],
  network: [],
} satisfies Record<string, ToolName[]>;

/** What a suite can ask for. "network" is the private namespace that `npm test` makes. */
export type Need = keyof typeof toolsByNeed;

export function isNeed(word: string): word is Need {
  return Object.hasOwn(toolsByNeed, word);
}

function toolsFor(needs: readonly Need[]): ToolName[] {
  return [...new Set(needs.flatMap((need) => toolsByNeed[need]))];
}

/** For each thing that is missing, a sentence on how to get it. */
export function unmet(needs: readonly Need[]): string[] {
  const missing = toolsFor(needs).filter((tool) => !tools.find(tool));
  const advice = missing.map((tool) => tools.howToGet(tool));
  return needs.includes("network") && !inPrivateNetwork() ? [...advice, HOW_TO_GET_NETWORK] : advice;
}

/** Fetches what can be fetched and reports the rest. Call it outside the private network. */
export function fetchToolsFor(needs: readonly Need[]): void {
  for (const tool of toolsFor(needs)) {
    try {
      tools.fetch(tool);
    } catch (error) {
      console.error(error instanceof Error ? error.message : error);
    }
  }
}
