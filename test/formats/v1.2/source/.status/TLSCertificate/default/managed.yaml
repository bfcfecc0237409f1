kind: TLSCertificate
metadata:
  name: managed
  namespace: default
status:
  mode: Managed
  serial: 67449d8d048d3b251504a475cb2cbe8f
  hash: 5d37724a4b218d4d
  notAfter: 2043-06-05T01:01:16Z
  renewalTime: 2038-02-18T10:12:31Z
  trustBundle: managed-ca
  proxies:
    accepted: 2
    connected: 2
  conditions:
    - type: Ready
      status: "True"
      reason: Valid
      message: The Secret holds a valid certificate
      lastTransitionTime: 2026-12-31T01:01:16Z
    - type: Issuing
      status: "False"
      reason: UpToDate
      message: No renewal is due
      lastTransitionTime: 2026-12-31T01:01:16Z
