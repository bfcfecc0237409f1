import { readFile } from "node:fs/promises";

/** The text without the byte order mark and line ends that editors add. Read it at each use, so that it can rotate. */
export async function readCredential(path: string): Promise<string> {
  const bytes = await readFile(path).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Error(`${path}: cannot read it (${code}); check the path and its permissions`);
  });
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : "utf-8";
  const text = new TextDecoder(encoding).decode(bytes).replaceAll("\r\n", "\n").trim();
  if (text === "") throw new Error(`${path}: is empty; put the credential in it`);
  return text;
}
