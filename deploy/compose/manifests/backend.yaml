apiVersion: v1
kind: Service
metadata:
  name: demo
spec:
  ports:
    - name: http
      port: 80
---
# A directory has no controller to find pods, so the endpoints are listed here.
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: demo
  labels:
    kubernetes.io/service-name: demo
addressType: IPv4
ports:
  - name: http
    port: 8080
endpoints:
  - addresses:
      - 172.29.84.10
