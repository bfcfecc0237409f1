apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  namespace: default
  name: pinned
spec:
  parentRefs:
    - name: annex
  rules:
    - matches:
        - path:
            type: PathPrefix
            value: /
      backendRefs:
        - name: gone
          port: 80
  hostnames:
    - pinned.test
