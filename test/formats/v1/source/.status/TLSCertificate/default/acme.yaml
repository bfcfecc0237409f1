kind: TLSCertificate
metadata:
  name: acme
  namespace: default
status:
  mode: ACME
  serial: 2b6720185fa58721
  hash: 13e45e667602c5dd
  notAfter: 2126-12-01T10:53:13Z
  renewalTime: 2093-08-08T11:25:59Z
  conditions:
    - type: Ready
      status: "True"
      reason: Valid
      message: The Secret holds a valid certificate; the chain reaches neither a public root nor ca.crt, so an intermediate may be missing; append the certificate of "Pebble Root CA 0f9836" to tls.crt, or put it in ca.crt if it is a private root
      lastTransitionTime: 2026-12-25T10:53:14Z
    - type: Issuing
      status: "False"
      reason: UpToDate
      message: No renewal is due
      lastTransitionTime: 2026-12-25T10:53:14Z
