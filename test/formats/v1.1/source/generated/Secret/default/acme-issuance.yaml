apiVersion: v1
kind: Secret
metadata:
  name: acme-issuance
  namespace: default
  labels:
    app.kubernetes.io/managed-by: chancery
  annotations:
    chancery.dev/state-of: acme
data:
  acme.json: eyJsZWZ0b3ZlcnMiOltdLCJob2xkcyI6W10sImlzc3VlZCI6eyJhdHRlbXB0IjoiNDI5ZjA5NzU5NDY5YTE5YyIsImF0IjoxNzk4NjE5MjI4OTI1LCJyZXBlYXRzIjowfSwiYWR2aWNlIjp7InNlcmlhbCI6IjcxYjNkYjI1M2E2YWE0NDIiLCJzaW5jZSI6MTc5ODYxOTIyODk1MywiYXNrQXQiOjE3OTg2NDA4Mjg5NzYsIndpbmRvdyI6eyJzdGFydCI6MzkwMDkzMjgyNzAwMCwiZW5kIjozOTAxMTA1NjI3MDAwLCJjaG9zZW4iOjM5MDEwODIyNzQ2MDd9fX0=
