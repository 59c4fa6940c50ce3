ARG BASE_IMAGE=python:3.13-slim

FROM ${BASE_IMAGE} AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /src
RUN python -m venv /opt/golf
# The dependencies come first, so that a change to the game does not fetch them again.
COPY requirements.lock .
RUN /opt/golf/bin/pip install --requirement requirements.lock
COPY . .
RUN /opt/golf/bin/pip install --no-deps .

FROM ${BASE_IMAGE}
RUN useradd --uid 1000 --user-group --no-create-home golf && install -d -m 700 -o golf -g golf /data
COPY --from=build /opt/golf /opt/golf
ENV PATH=/opt/golf/bin:$PATH GOLF_DATA_DIR=/data GOLF_HOST=0.0.0.0 PYTHONUNBUFFERED=1
# A number rather than the name, so that Kubernetes can tell that it is not root.
USER 1000:1000
WORKDIR /data
VOLUME /data
EXPOSE 8000
# Straight to the port: no proxy, host name or sub-path setting can get in its way.
HEALTHCHECK --interval=30s --timeout=10s --start-period=20s CMD ["python", "-c", "import http.client, os, sys; c = http.client.HTTPConnection('127.0.0.1', int(os.environ.get('GOLF_HTTP_PORT') or os.environ.get('PORT') or 8000)); c.request('GET', '/healthz'); sys.exit(c.getresponse().status != 200)"]
CMD ["golf", "serve"]
