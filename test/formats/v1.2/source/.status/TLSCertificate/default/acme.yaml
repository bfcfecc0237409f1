kind: TLSCertificate
metadata:
  name: acme
  namespace: default
status:
  mode: ACME
  serial: 37636ab6957ca3f9
  hash: 58af46049ed44bbf
  notAfter: 2126-12-07T01:01:16Z
  renewalTime: 2093-08-14T13:45:18Z
  conditions:
    - type: Ready
      status: "True"
      reason: Valid
      message: The Secret holds a valid certificate; the chain reaches neither a public root nor ca.crt, so an intermediate may be missing; append the certificate of "Pebble Root CA 1edba6" to tls.crt, or put it in ca.crt if it is a private root
      lastTransitionTime: 2026-12-31T01:01:17Z
    - type: Issuing
      status: "False"
      reason: UpToDate
      message: No renewal is due
      lastTransitionTime: 2026-12-31T01:01:17Z
