import { getSystemErrorMap } from "node:util";

/** Such as "no such file or directory", without the system call and path that Node adds. */
export function describeFileError(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}
