# A wildcard needs DNS-01, and so a credential for its zone. Keep the one of these two that fits yours.

# kubectl create secret generic cloudflare --from-file=token=FILE
apiVersion: chancery.dev/v1alpha1
kind: TLSCertificate
metadata:
  name: example-com-tls
  namespace: default
spec:
  dnsNames: [example.com, "*.example.com"]
  acme:
    # Once that works, remove "staging-": production has tight rate limits.
    server: https://acme-staging-v02.api.letsencrypt.org/directory
    dns01:
      cloudflare:
        # An API token with Zone Read and DNS Edit, for this zone alone.
        secretRef: { name: cloudflare, key: token }
---
# kubectl create secret generic tsig --from-file=secret=FILE
apiVersion: chancery.dev/v1alpha1
kind: TLSCertificate
metadata:
  name: example-org-tls
  namespace: default
spec:
  dnsNames: [example.org, "*.example.org"]
  acme:
    server: https://acme-staging-v02.api.letsencrypt.org/directory
    dns01:
      # In BIND: update-policy { grant chancery name _acme-challenge.example.org. TXT; };
      rfc2136:
        server: ns1.example.org
        keyName: chancery
        # The base64 text that `tsig-keygen chancery` prints as the secret.
        secretRef: { name: tsig, key: secret }
