FROM node:22-bookworm
RUN apt-get update && apt-get install -y --no-install-recommends postgresql
