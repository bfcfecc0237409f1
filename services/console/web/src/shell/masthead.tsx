import type { Status } from "../data/api.ts";
import { count } from "../data/format.ts";
import { useShared } from "../data/shared-value.ts";
import type { Live } from "../data/use-live.ts";
import { State } from "../parts/state.tsx";
import { showHelp } from "./keys.ts";
import { useLocation } from "./location.ts";
import { sections } from "./sections.ts";
import { theme, toggleTheme } from "./theme.ts";

export function Masthead({ status }: { status: Live<Status> }) {
  const { pathname } = useLocation();
  const problems = status.data?.problems;
  return (
    <header class="masthead">
      <div>
        <a class="brand" href="/">
          <img src="/icon.svg" alt="" width={22} height={22} />
          Chancery
        </a>
        <nav class="tabs" aria-label="Views">
          {sections.map(({ title, path, within }) => (
            <a key={path} href={path} aria-current={within.test(pathname) ? "page" : undefined}>
              {title}
              {path === "/problems" && problems && problems.total > 0 && (
                <span class={problems.errors > 0 ? "badge bad" : "badge warn"}>{count(problems.total)}</span>
              )}
            </a>
          ))}
        </nav>
        <div class="tools">
          <span role="status">
            <Liveness {...status} />
          </span>
          <button type="button" onClick={toggleTheme}>
            {useShared(theme) === "dark" ? "Light" : "Dark"}
          </button>
          <button type="button" onClick={showHelp}>
            Keys <kbd>?</kbd>
          </button>
        </div>
      </div>
    </header>
  );
}

function Liveness({ data, refusal }: Live<Status>) {
  if (refusal) return <State tone="bad">{refusal.status ? "Hub unavailable" : "Unreachable"}</State>;
  return data ? <State tone="good">Live</State> : <State tone="idle">Connecting</State>;
}
