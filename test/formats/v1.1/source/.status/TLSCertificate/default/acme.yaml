kind: TLSCertificate
metadata:
  name: acme
  namespace: default
status:
  mode: ACME
  serial: 71b3db253a6aa442
  hash: bf061047415f8048
  notAfter: 2126-12-06T08:27:07Z
  renewalTime: 2093-08-14T09:57:54Z
  conditions:
    - type: Ready
      status: "True"
      reason: Valid
      message: The Secret holds a valid certificate; the chain reaches neither a public root nor ca.crt, so an intermediate may be missing; append the certificate of "Pebble Root CA 0bf2bc" to tls.crt, or put it in ca.crt if it is a private root
      lastTransitionTime: 2026-12-30T08:27:09Z
    - type: Issuing
      status: "False"
      reason: UpToDate
      message: No renewal is due
      lastTransitionTime: 2026-12-30T08:27:09Z
