import { useEffect, useState } from "preact/hooks";
import { type Asked, ask, type Refusal, type ResponseOf, type RouteName, urlOf } from "./api.ts";

const INTERVAL = 2_000;

export interface Live<Data> {
  /** The last good answer. It stays through a failure, and while a changed query is on its way. */
  data?: Data;
  /** When that came, on the browser's clock. */
  at?: number;
  refusal?: Refusal;
  /** Nothing has come for the present query yet. */
  busy: boolean;
}

/** Asks the API, and again every few seconds while the page is visible. */
export function useLive<Name extends RouteName>(
  name: Name,
  query: Asked<Name> = {},
  subject?: string,
): Live<ResponseOf<Name>> {
  const url = urlOf(name, query, subject);
  const [last, setLast] = useState<Omit<Live<ResponseOf<Name>>, "busy"> & { url?: string }>({});

  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    void (async () => {
      while (!signal.aborted) {
        const answer = await ask<Name>(url, signal);
        if (signal.aborted) return;
        setLast((before) =>
          "data" in answer
            ? { url, data: answer.data, at: Date.now() }
            : { ...(before.url === url && before), url, refusal: answer.refusal },
        );
        await nextTurn(signal);
      }
    })();
    return () => leaving.abort();
  }, [url]);

  return { ...last, busy: last.url !== url };
}

async function nextTurn(signal: AbortSignal): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, INTERVAL));
  if (!document.hidden) return;
  await new Promise((resolve) =>
    document.addEventListener("visibilitychange", resolve, { once: true, signal }),
  );
}
