# Build it from the project's folder: docker build -f docs/deploy/Dockerfile -t lian .
FROM denoland/deno:2.9.6
RUN install -d -o deno -m 700 /data
USER deno
WORKDIR /app
COPY --chown=deno . .
# Download the packages now, so that a start needs no network.
RUN deno install --frozen --entrypoint main.ts core/admin/command.ts
ENV HOST=0.0.0.0 LIAN_KV=/data/lian.sqlite3
VOLUME /data
EXPOSE 8000
CMD ["deno", "task", "start"]
