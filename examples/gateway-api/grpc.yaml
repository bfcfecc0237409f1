# The Service is spoken to in HTTP/2, with no appProtocol needed.
apiVersion: gateway.networking.k8s.io/v1
kind: GRPCRoute
metadata:
  name: orders
spec:
  parentRefs:
    - name: web
      sectionName: http
  hostnames:
    - orders.localhost
  rules:
    - matches:
        - method:
            service: shop.Orders
      backendRefs:
        - name: orders
          port: 50051
---
apiVersion: v1
kind: Service
metadata:
  name: orders
spec:
  ports:
    - port: 50051
