export interface Problem {
  readonly file: string;
  readonly line?: number;
  /** It never quotes the file's text, which may be a key. */
  readonly message: string;
  readonly severity: "error" | "warning";
}

const escaped = (character: string) => `\\x${character.charCodeAt(0).toString(16).padStart(2, "0")}`;

function located({ file, line }: Problem, text: string): string {
  return `${file}${line ? `:${line}` : ""}: ${text}`.replace(/\p{Cc}/gu, escaped);
}

/** One line, in the form that editors link to, and safe for a terminal. */
export const formatProblem = (problem: Problem): string =>
  located(problem, `${problem.severity}: ${problem.message}`);

/** The same for a log, whose level tells the severity. */
export const problemForLog = (problem: Problem): string => located(problem, problem.message);

/** A fault that makes a whole file unreadable. */
export class Malformed extends Error {
  readonly line: number;

  constructor(line: number, message: string) {
    super(message);
    this.line = line;
  }
}
