import type { Store } from "@chancery/store";
import { silentTelemetry } from "@chancery/telemetry";
import { type ParamsOf, type QueryOf, type ResponseOf, ROUTES, type RouteName } from "../api/index.ts";
import { type ConsoleOptions, startConsole } from "../console.ts";

export type Input<Name extends RouteName> = Partial<ParamsOf<Name> & QueryOf<Name>>;

function pathOf(name: RouteName, input: object = {}): string {
  const query = new URLSearchParams(
    Object.entries(input).map(([key, value]): [string, string] => [key, String(value)]),
  );
  const path = ROUTES[name].path.replace(/\{(\w+)\}/, (_, key) => {
    const value = query.get(key) ?? "";
    query.delete(key);
    return encodeURIComponent(value);
  });
  return `${path}?${query}`;
}

/** A console on a free loopback port, and short ways to ask it. */
export async function serve(store: Store, options: Partial<ConsoleOptions> = {}) {
  const telemetry = silentTelemetry();
  const running = await startConsole({
    listen: { host: "127.0.0.1", port: 0 },
    store,
    telemetry,
    ...options,
  });

  async function answer<Name extends RouteName>(name: Name, input?: Input<Name>) {
    const response = await fetch(running.url + pathOf(name, input));
    return { status: response.status, body: await response.json() };
  }
  async function ask<Name extends RouteName>(name: Name, input?: Input<Name>): Promise<ResponseOf<Name>> {
    const { status, body } = await answer(name, input);
    if (status !== 200) throw new Error(`${name} gave ${status}: ${JSON.stringify(body)}`);
    return body as ResponseOf<Name>;
  }
  return { ...running, telemetry, answer, ask };
}

export type Served = Awaited<ReturnType<typeof serve>>;
