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
  account.key: LS0tLS1CRUdJTiBQUklWQVRFIEtFWS0tLS0tCk1JR0hBZ0VBTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEJHMHdhd0lCQVFRZzdRNzFZZ3lsd01aSXdxZzcKcVdxV1YwM21uS0Vta21hbWJxdi9PTkxQWWlTaFJBTkNBQVM2Y2t0WnRVNGxidk56S0VDTFljMEZHY2ZTV0ZDWApZamlmaEhPSXFrOTZtaWJQdGU2NUR2Ymo3UFM1MkNjOXpFYXlXc1Y3ZkthRytOSFJCUk5xVUhOVQotLS0tLUVORCBQUklWQVRFIEtFWS0tLS0tCg==
  url: aHR0cHM6Ly8xMjcuMC4wLjE6MjA3MDQvbXktYWNjb3VudC83ZjVkYTlkODc3ZDhlNWM4
