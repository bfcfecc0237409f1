import { useLayoutEffect, useRef } from "preact/hooks";
import { keepToken } from "../data/session.ts";
import { State } from "../parts/state.tsx";

export function TokenPrompt({ wrong }: { wrong: boolean }) {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);

  function submit(event: Event) {
    event.preventDefault();
    keepToken(field.current?.value.trim() ?? "");
  }

  return (
    <form class="token-prompt" onSubmit={submit}>
      <h1>This console needs a token</h1>
      <p class="quiet">
        The one for reading is enough. It is kept in this tab only, until the tab is closed.
      </p>
      <input
        ref={field}
        type="password"
        autocomplete="off"
        aria-label="Token"
        placeholder="Token"
        pattern=" *[!-~]+ *"
        title="A token has only printable ASCII, and no spaces"
        required
      />
      {wrong && (
        <p role="alert">
          <State tone="bad">The console refused that token.</State>
        </p>
      )}
      <button type="submit" class="primary">
        Open the console
      </button>
    </form>
  );
}
