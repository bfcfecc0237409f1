const TERM = /^(!?)\s*([^\s!=(),]+)\s*(?:(==?|!=)\s*(\S*)|\s(in|notin)\s*\(([^)]*)\))?$/;

/** Whether a Kubernetes selector, as a flag has it, takes these labels. A term that cannot be read takes none. */
export function selects(selector: string, labels: Readonly<Record<string, string>> = {}): boolean {
  return (selector.match(/(?:\([^)]*\)|[^,])+/g) ?? []).every((term) => {
    const [, not, name, comparison, value, membership, list] = TERM.exec(term.trim()) ?? [];
    if (!name) return false;
    const values = (value ?? list)?.split(",").map((one) => one.trim());
    const actual = labels[name];
    const isMet = actual !== undefined && (values?.includes(actual) ?? true);
    return not || comparison === "!=" || membership === "notin" ? !isMet : isMet;
  });
}
