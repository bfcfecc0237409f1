#!/bin/sh
exec node /app/dist/chancery.js "$@"
