FROM python:3.13-slim AS build
RUN pip install --no-cache-dir uv==0.13.15
ENV UV_PROJECT_ENVIRONMENT=/opt/croupier UV_COMPILE_BYTECODE=1 UV_PYTHON_DOWNLOADS=never
WORKDIR /src
# The dependencies come first, so that a change to the code reuses their layer.
COPY pyproject.toml uv.lock ./
RUN uv sync --locked --no-dev --extra postgres --no-install-project
COPY README.md LICENSE ./
COPY bot bot
COPY cogs cogs
RUN uv sync --locked --no-dev --extra postgres --no-editable

FROM python:3.13-slim
RUN useradd --uid 10001 --create-home croupier && install -d -o croupier /app/data
COPY --from=build /opt/croupier /opt/croupier
ENV PATH=/opt/croupier/bin:$PATH PYTHONUNBUFFERED=1 CROUPIER_HEALTH_PORT=8080
WORKDIR /app
USER 10001
VOLUME /app/data
# Discord lets one shard connect each 5 s, so a process with many is slow to be ready.
HEALTHCHECK --interval=30s --timeout=5s --start-period=2m \
    CMD ["python", "-c", "import http.client as h, os, sys; c = h.HTTPConnection('127.0.0.1', int(os.environ['CROUPIER_HEALTH_PORT'])); c.request('GET', '/healthz'); sys.exit(c.getresponse().status != 200)"]
ENTRYPOINT ["croupier"]
CMD ["run"]
