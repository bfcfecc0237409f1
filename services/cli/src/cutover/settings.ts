import type { cutovers } from "@chancery/operator";

export interface SpecFlags {
  readonly ingresses?: string;
  readonly gateway?: string;
  readonly cloudflareSecret?: string;
  readonly rfc2136Server?: string;
  readonly tsigKey?: string;
  readonly tsigAlgorithm?: string;
  readonly tsigSecret?: string;
  readonly byHand?: string;
  readonly nameServers?: string;
  readonly resolvers?: string;
  readonly acceptDifferences?: string;
  readonly controllerConfigmap?: string;
  readonly gitops?: boolean;
}

function pairIn(label: string, text: string, form: string): [string, string] {
  const [first, second, ...rest] = text.split("/");
  if (first && second && rest.length === 0) return [first, second];
  throw new Error(`${label}${JSON.stringify(text)}: write ${form}`);
}

export function objectNameIn(label: string, text: string) {
  const [namespace, name] = pairIn(label, text, "NAMESPACE/NAME, such as shop/web");
  return { namespace, name };
}

function secretRefIn(label: string, text: string) {
  const [name, key] = pairIn(label, text, "the Secret's name and its entry, such as dns/token");
  return { name, key };
}

const listIn = (text: string | undefined) =>
  text
    ?.split(",")
    .map((item) => item.trim())
    .filter(Boolean);

function providerIn({ cloudflareSecret, rfc2136Server, tsigKey, tsigAlgorithm, tsigSecret }: SpecFlags) {
  if (rfc2136Server && tsigKey && tsigSecret) {
    const secretRef = secretRefIn("--tsig-secret ", tsigSecret);
    return {
      cloudflare: null,
      rfc2136: { server: rfc2136Server, keyName: tsigKey, algorithm: tsigAlgorithm, secretRef },
    };
  }
  if (rfc2136Server ?? tsigKey ?? tsigAlgorithm ?? tsigSecret) {
    throw new Error("dynamic updates need all of --rfc2136-server, --tsig-key and --tsig-secret");
  }
  return (
    cloudflareSecret && {
      rfc2136: null,
      cloudflare: { secretRef: secretRefIn("--cloudflare-secret ", cloudflareSecret) },
    }
  );
}

/** Only what the flags give, so that the rest of an existing spec stays. The kind's schema judges the values. */
export function settingsIn(flags: SpecFlags): cutovers.Settings {
  const { gateway, controllerConfigmap } = flags;
  const settings = {
    ingresses: listIn(flags.ingresses),
    gateway: gateway && objectNameIn("--gateway ", gateway),
    dns: {
      ...providerIn(flags),
      byHand: listIn(flags.byHand),
      nameServers: listIn(flags.nameServers),
      resolvers: listIn(flags.resolvers),
    },
    acceptedDifferences: listIn(flags.acceptDifferences),
    controllerConfigMap: controllerConfigmap && objectNameIn("--controller-configmap ", controllerConfigmap),
    gitOps: flags.gitops,
  };
  return JSON.parse(JSON.stringify(settings));
}
