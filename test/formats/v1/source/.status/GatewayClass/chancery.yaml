kind: GatewayClass
metadata:
  name: chancery
status:
  conditions:
    - type: Accepted
      status: "True"
      reason: Accepted
      message: ""
      lastTransitionTime: 2026-12-25T10:53:12Z
