apiVersion: gateway.networking.k8s.io/v1
kind: UDPRoute
metadata:
  name: dns
spec:
  parentRefs:
    - kind: ListenerSet
      name: data
      sectionName: dns
  rules:
    - backendRefs:
        - name: dns
          port: 53
---
apiVersion: v1
kind: Service
metadata:
  name: dns
spec:
  ports:
    - port: 53
      protocol: UDP
