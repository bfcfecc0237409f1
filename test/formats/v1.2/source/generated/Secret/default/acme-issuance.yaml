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
  acme.json: eyJsZWZ0b3ZlcnMiOltdLCJob2xkcyI6W10sImlzc3VlZCI6eyJhdHRlbXB0IjoiZjc2YjdhNDU2NzA4MWI2MCIsImF0IjoxNzk4Njc4ODc3NDgzLCJyZXBlYXRzIjowfSwiYWR2aWNlIjp7InNlcmlhbCI6IjM3NjM2YWI2OTU3Y2EzZjkiLCJzaW5jZSI6MTc5ODY3ODg3NzUyNCwiYXNrQXQiOjE3OTg3MDA0Nzc1NzIsIndpbmRvdyI6eyJzdGFydCI6MzkwMDk5MjQ3NjAwMCwiZW5kIjozOTAxMTY1Mjc2MDAwLCJjaG9zZW4iOjM5MDEwOTU5MTg3MjZ9fX0=
