import { SharedValue } from "./shared-value.ts";

const KEY = "chancery.token";

/** Set while the API wants a token: "wrong" if it was given one. */
export const tokenTrouble = new SharedValue<"missing" | "wrong" | undefined>(undefined);

export function authorization(): Record<string, string> {
  const token = sessionStorage.getItem(KEY);
  return token ? { authorization: `Bearer ${token}` } : {};
}

export function askForToken(): void {
  if (tokenTrouble.value) return;
  tokenTrouble.set(sessionStorage.getItem(KEY) ? "wrong" : "missing");
  sessionStorage.removeItem(KEY);
}

export function keepToken(token: string): void {
  sessionStorage.setItem(KEY, token);
  tokenTrouble.set(undefined);
}
