kind: TLSCertificate
metadata:
  name: managed
  namespace: default
status:
  mode: Managed
  serial: 688cc3132fbc6c7e2d2763d4b69f6bf0
  hash: 945200a49e3506ef
  notAfter: 2043-05-30T10:53:13Z
  renewalTime: 2038-03-04T10:48:07Z
  trustBundle: managed-ca
  proxies:
    accepted: 1
    connected: 1
  conditions:
    - type: Ready
      status: "True"
      reason: Valid
      message: The Secret holds a valid certificate
      lastTransitionTime: 2026-12-25T10:53:13Z
    - type: Issuing
      status: "False"
      reason: UpToDate
      message: No renewal is due
      lastTransitionTime: 2026-12-25T10:53:13Z
