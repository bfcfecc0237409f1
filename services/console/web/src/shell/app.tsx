import { useLayoutEffect, useRef } from "preact/hooks";
import { HubClock } from "../data/hub-clock.ts";
import { tokenTrouble } from "../data/session.ts";
import { useShared } from "../data/shared-value.ts";
import { useLive } from "../data/use-live.ts";
import { Help } from "./help.tsx";
import { onKey } from "./keys.ts";
import { useLocation } from "./location.ts";
import { Masthead } from "./masthead.tsx";
import { viewAt } from "./routes.tsx";
import { TokenPrompt } from "./token-prompt.tsx";

export function App() {
  const trouble = useShared(tokenTrouble);
  return trouble ? <TokenPrompt wrong={trouble === "wrong"} /> : <Console />;
}

function Console() {
  const { pathname } = useLocation();
  const status = useLive("status");
  const main = useRef<HTMLElement>(null);
  const firstPath = useRef<string | undefined>(pathname);

  useLayoutEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  useLayoutEffect(() => {
    // A new view takes the focus, so that Tab and screen readers go on from its top.
    if (pathname !== firstPath.current) main.current?.focus({ preventScroll: true });
    firstPath.current = undefined;
  }, [pathname]);

  return (
    <HubClock.Provider value={{ offset: status.data && status.at ? status.data.now - status.at : 0 }}>
      <a class="skip button" href="#view">
        Skip to the view
      </a>
      <Masthead status={status} />
      <main id="view" key={pathname} ref={main} tabIndex={-1}>
        {viewAt(pathname, status)}
      </main>
      <Help />
    </HubClock.Provider>
  );
}
