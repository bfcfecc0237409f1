/** The hash decides equality. The revision, which is that of the content's last change, decides order. */
export interface Version {
  readonly revision: number;
  readonly hash: string;
}

export const formatVersion = ({ revision, hash }: Version): string => `${revision}-${hash}`;

/** Gives undefined for no version, and for one that another control plane gave. */
export function parseVersion(text: string): Version | undefined {
  const [, revision, hash] = /^(\d{1,15})-([0-9a-f]{16})$/.exec(text) ?? [];
  return hash === undefined ? undefined : { revision: Number(revision), hash };
}
