import { Malformed } from "./problem.ts";

/** Text with no byte order mark, and with every line ending as "\n". */
export function decode(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    // Files that were joined keep their marks.
    return text.replace(/^\uFEFF/gm, "").replace(/\r\n?/g, "\n");
  } catch {
    const [intact = ""] = new TextDecoder(encoding).decode(bytes).split("\uFFFD", 1);
    throw new Malformed(intact.split("\n").length, "is not UTF-8 or UTF-16 text; save it as UTF-8");
  }
}

/** As in the YAML specification: by the mark, or else by the zero byte of an ASCII first character. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xfe && second === 0xff) || first === 0) return "utf-16be";
  if ((first === 0xff && second === 0xfe) || second === 0) return "utf-16le";
  return "utf-8";
}
