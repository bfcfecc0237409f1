const ASK_AGAIN_MS = 750;

/**
 * JetStream drops a request that comes while it has no leader, and says nothing. So this asks again, without giving
 * up on earlier tries, and the first to be answered or to fail settles it. Only for what is safe to repeat.
 */
export function insist<T>(ask: () => Promise<T>): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  return new Promise<T>((resolve, reject) => {
    const attempt = () => void ask().then(resolve, reject);
    timer = setInterval(attempt, ASK_AGAIN_MS);
    attempt();
  }).finally(() => clearInterval(timer));
}
