# Routed by server name. The Service ends TLS itself, so the proxies need no certificate.
apiVersion: gateway.networking.k8s.io/v1
kind: TLSRoute
metadata:
  name: vault
spec:
  parentRefs:
    - name: web
      sectionName: passthrough
  hostnames:
    - vault.localhost
  rules:
    - backendRefs:
        - name: vault
          port: 8200
---
apiVersion: v1
kind: Service
metadata:
  name: vault
spec:
  ports:
    - port: 8200
