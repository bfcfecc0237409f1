import { codeOf, RemoteFailure, Unreachable } from "./remote-failure.ts";

const DEADLINE_SECONDS = 15;

/** Runs one remote call, which must end when its signal does. Any failure becomes a `RemoteFailure`. */
export async function withDeadline<T>(
  peer: string,
  stopping: AbortSignal,
  call: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  stopping.throwIfAborted();
  // `AbortSignal.any` would leave a trace of every call on the long-lived signal.
  const controller = new AbortController();
  const abort = () => controller.abort();
  const timer = setTimeout(abort, DEADLINE_SECONDS * 1000);
  stopping.addEventListener("abort", abort);
  try {
    return await call(controller.signal);
  } catch (error) {
    stopping.throwIfAborted();
    if (error instanceof RemoteFailure) throw error;
    if (!controller.signal.aborted) throw new Unreachable(peer, codeOf(error));
    throw new RemoteFailure(`${peer} did not answer within ${DEADLINE_SECONDS} s`);
  } finally {
    clearTimeout(timer);
    stopping.removeEventListener("abort", abort);
  }
}
