kind: TLSCertificate
metadata:
  name: managed
  namespace: default
status:
  mode: Managed
  serial: 665bc3ba6b3797df7fe9a19d13129022
  hash: 6207db257fbf60cd
  notAfter: 2043-06-04T08:27:08Z
  renewalTime: 2038-02-26T19:01:21Z
  trustBundle: managed-ca
  proxies:
    accepted: 2
    connected: 2
  conditions:
    - type: Ready
      status: "True"
      reason: Valid
      message: The Secret holds a valid certificate
      lastTransitionTime: 2026-12-30T08:27:07Z
    - type: Issuing
      status: "False"
      reason: UpToDate
      message: No renewal is due
      lastTransitionTime: 2026-12-30T08:27:07Z
