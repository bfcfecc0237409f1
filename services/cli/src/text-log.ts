const HIDDEN = ["time", "level", "msg"];

/** Names and Envoy's words end up here, and must not steer the terminal. */
export const forTerminal = (text: string): string =>
  text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, (character) => {
    const code = character.charCodeAt(0).toString(16);
    return code.length > 2 ? `\\u${code.padStart(4, "0")}` : `\\x${code.padStart(2, "0")}`;
  });

/** Rewrites the logger's JSON lines for a person. */
export const textLog = {
  write(line: string): void {
    const entry: Record<string, unknown> = JSON.parse(line);
    const fields = Object.entries(entry)
      .filter(([name]) => !HIDDEN.includes(name))
      .map(
        ([name, value]) =>
          `${name}=${typeof value === "string" && !value.includes(" ") ? value : JSON.stringify(value)}`,
      );
    const head = `${String(entry.time).slice(11, 23)} ${String(entry.level).padEnd(5)} ${entry.msg}`;
    process.stdout.write(`${forTerminal([head, ...fields].join("  "))}\n`);
  },
};
