apiVersion: v1
kind: Secret
metadata:
  name: acme-account-e93dcd81d4652f93
  namespace: default
  labels:
    app.kubernetes.io/managed-by: chancery
  annotations:
    chancery.dev/acme-account: https://127.0.0.1:20704/dir
data:
  account.key: LS0tLS1CRUdJTiBQUklWQVRFIEtFWS0tLS0tCk1JR0hBZ0VBTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEJHMHdhd0lCQVFRZ2V6ZTJ5QlBJWmRkK3licUYKZUc3R1NHejFkU01idlBSWU4yVXhxc092Nld1aFJBTkNBQVIzYllJTzBxQzFlK25NeHlEQ3pkWlQ5TVFIRnZqbwpYSDVOVTZLb2RQTkN1M1NjUldEcXFRd3lWbHZRZ09tdlZjeVJWMmxrcXBSSzRHTmcyWVRQUDd1UQotLS0tLUVORCBQUklWQVRFIEtFWS0tLS0tCg==
  url: aHR0cHM6Ly8xMjcuMC4wLjE6MjA3MDQvbXktYWNjb3VudC81NDRlMDk1Y2ZlOTczMmI3
