# Any Debian-based image will do, if it has Python 3.11+ or can install it with apt.
ARG BASE=docker.io/library/python:3.13-slim-bookworm

FROM ${BASE} AS python
RUN command -v python3 || (apt-get update \
    && apt-get install -y --no-install-recommends python3 \
    && rm -rf /var/lib/apt/lists/*)

FROM python AS build
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates \
    && cd /tmp && apt-get download wordnet-base wordnet-sense-index \
    && for package in wordnet-*.deb; do dpkg-deb --extract "$package" /wordnet; done
WORKDIR /source
ENV UV_PROJECT_ENVIRONMENT=/opt/hunchword UV_COMPILE_BYTECODE=1 UV_NO_CACHE=1 \
    UV_PYTHON_DOWNLOADS=never
COPY pyproject.toml uv.lock ./
COPY tools tools
RUN python3 tools/fetch_uv.py \
    && .tools/bin/uv sync --frozen --no-dev --all-extras --no-install-project
COPY . .
RUN .tools/bin/uv sync --frozen --no-dev --all-extras --no-editable

FROM python
RUN useradd --uid 10001 --no-create-home --home-dir /data hunchword \
    && install -d -o hunchword -g hunchword -m 700 /data
COPY --from=build /wordnet/usr/share/wordnet /usr/share/wordnet
COPY --from=build /wordnet/usr/share/doc/wordnet-base/copyright /usr/share/wordnet/
COPY --from=build /opt/hunchword /opt/hunchword
ENV PATH=/opt/hunchword/bin:$PATH HUNCHWORD_DATA_DIR=/data PYTHONUNBUFFERED=1
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=10s --start-period=120s CMD ["python3", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["hunchword", "serve", "--bind", "0.0.0.0:8000"]
