apiVersion: gateway.networking.k8s.io/v1
kind: GatewayClass
metadata:
  name: chancery
spec:
  controllerName: chancery.dev/gateway-controller
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  name: web
spec:
  gatewayClassName: chancery
  listeners:
    - name: https
      protocol: HTTPS
      port: 8443
      hostname: demo.localhost
      tls:
        certificateRefs:
          - name: demo
