# Kozel Scores in a container. See docs/server.md.
FROM python:3.11-slim-bookworm AS build
WORKDIR /source
COPY . .
# As constraints, the development pins add nothing. They are the app's own and the PostgreSQL driver's.
RUN python -m venv /opt/kozel \
    && /opt/kozel/bin/pip install --no-cache-dir -c requirements-dev.txt ".[postgres]"

FROM python:3.11-slim-bookworm
RUN apt-get update \
    && apt-get install -y --no-install-recommends tini \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --home-dir /data --shell /usr/sbin/nologin kozel \
    && install -d -o kozel -g kozel -m 700 /data
COPY --from=build /opt/kozel /opt/kozel
ENV PATH=/opt/kozel/bin:$PATH KOZEL_DATA_DIR=/data
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8101
HEALTHCHECK --start-period=60s --timeout=10s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8101); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
# As process 1, Python would ignore a SIGTERM that came while it was starting.
ENTRYPOINT ["tini", "--", "kozel"]
# Without --quiet, the host page's secret link would go to the container's log.
CMD ["serve", "--quiet"]
