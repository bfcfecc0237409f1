export type X509 = typeof import("@peculiar/x509");

/** The library is slow to load, and most processes only check certificates. */
export async function loadX509(): Promise<X509> {
  await import("reflect-metadata");
  return import("@peculiar/x509");
}
