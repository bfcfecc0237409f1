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
  acme.json: eyJsZWZ0b3ZlcnMiOltdLCJob2xkcyI6W10sImlzc3VlZCI6eyJhdHRlbXB0IjoiMDYyZGVkODE4ZTUwZmRjYiIsImF0IjoxNzk4MTk1OTk0ODY3LCJyZXBlYXRzIjowfSwiYWR2aWNlIjp7InNlcmlhbCI6IjJiNjcyMDE4NWZhNTg3MjEiLCJzaW5jZSI6MTc5ODE5NTk5NDg4MSwiYXNrQXQiOjE3OTgyMTc1OTQ4OTksIndpbmRvdyI6eyJzdGFydCI6MzkwMDUwOTU5MzAwMCwiZW5kIjozOTAwNjgyMzkzMDAwLCJjaG9zZW4iOjM5MDA1NjkxNTkxNDV9fX0=
