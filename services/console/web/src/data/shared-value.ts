import { useLayoutEffect, useState } from "preact/hooks";

/** A value outside the component tree, which components can follow. */
export class SharedValue<T> {
  #value: T;
  readonly #followers = new Set<() => void>();

  constructor(value: T) {
    this.#value = value;
  }

  get value(): T {
    return this.#value;
  }

  set(value: T): void {
    this.#value = value;
    for (const follower of this.#followers) follower();
  }

  follow(follower: () => void): () => void {
    this.#followers.add(follower);
    return () => this.#followers.delete(follower);
  }
}

export function useShared<T>(shared: SharedValue<T>): T {
  const [, setSeen] = useState(shared.value);
  useLayoutEffect(() => shared.follow(() => setSeen(shared.value)), [shared]);
  return shared.value;
}
