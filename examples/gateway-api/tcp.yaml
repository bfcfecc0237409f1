apiVersion: gateway.networking.k8s.io/v1
kind: TCPRoute
metadata:
  name: postgres
spec:
  parentRefs:
    - kind: ListenerSet
      name: data
      sectionName: postgres
  rules:
    - backendRefs:
        - name: postgres
          namespace: databases
          port: 5432
---
apiVersion: v1
kind: Namespace
metadata:
  name: databases
---
# A route reaches into another namespace only if that namespace allows it.
apiVersion: gateway.networking.k8s.io/v1
kind: ReferenceGrant
metadata:
  name: postgres
  namespace: databases
spec:
  from:
    - group: gateway.networking.k8s.io
      kind: TCPRoute
      namespace: default
  to:
    - group: ""
      kind: Service
      name: postgres
---
apiVersion: v1
kind: Service
metadata:
  name: postgres
  namespace: databases
spec:
  ports:
    - port: 5432
