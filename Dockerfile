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
# The start period ends with the first answer, so its length is only a bound on an upgrade's.
HEALTHCHECK --interval=30s --timeout=10s --start-period=24h CMD ["golf", "health"]
CMD ["golf", "serve"]
