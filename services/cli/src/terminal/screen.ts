import { styleText } from "node:util";
import { forTerminal } from "../text-log.ts";

const STYLES = {
  good: "green",
  warning: "yellow",
  bad: "red",
  accent: "cyan",
  faint: "dim",
  strong: "bold",
} as const;

export type Tone = keyof typeof STYLES;

export type Span = string | { readonly text: string; readonly tone: Tone };

/** Views give lines and never escape codes, so that `render` alone decides what reaches the terminal. */
export type Line = readonly Span[];

export interface Screen {
  readonly width: number;
  readonly colour: boolean;
}

const WIDTH_OF_A_PIPE = 120;

export const toned = (tone: Tone, text: string): Span => ({ text, tone });

export const textOf = (span: Span): string => forTerminal(typeof span === "string" ? span : span.text);

export function screenOf(stream: { isTTY?: boolean; columns?: number }, env = process.env): Screen {
  return {
    width: stream.columns || Number(env.COLUMNS) || WIDTH_OF_A_PIPE,
    colour: stream.isTTY === true && !env.NO_COLOR && env.TERM !== "dumb",
  };
}

export function render(lines: readonly Line[], { colour }: Pick<Screen, "colour">): string {
  const paint = (span: Span) =>
    colour && typeof span !== "string"
      ? styleText(STYLES[span.tone], textOf(span), { validateStream: false })
      : textOf(span);
  return lines.map((line) => `${line.map(paint).join("").trimEnd()}\n`).join("");
}

/** JSON.stringify leaves DEL, the C1 controls and those that reorder text as they are. */
export const renderJson = (value: unknown): string =>
  `${JSON.stringify(value, null, 2).replace(
    /[\x7f-\x9f\p{Bidi_Control}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  )}\n`;

export function print(output: "text" | "json", answer: unknown, view: (screen: Screen) => Line[]): void {
  const screen = screenOf(process.stdout);
  process.stdout.write(output === "json" ? renderJson(answer) : render(view(screen), screen));
}
