# Any image with Python 3.11 or later, and its venv module, will do.
ARG BASE=python:3.11-slim-bookworm

FROM ${BASE} AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_ONLY_BINARY=:all:
WORKDIR /source
# The tools have an environment of their own, so that none of them reaches Umpire's.
COPY requirements.txt ./
RUN python3 -m venv /opt/tools \
    && python3 -m venv --without-pip /opt/umpire \
    && /opt/tools/bin/pip install setuptools==84.2.1 \
    && /opt/tools/bin/pip --python /opt/umpire install --no-deps --requirement requirements.txt
COPY pyproject.toml README.md ./
COPY service service
COPY openapi/conformance openapi/conformance
RUN /opt/tools/bin/pip wheel --no-deps --no-build-isolation --wheel-dir dist . \
    && /opt/tools/bin/pip --python /opt/umpire install --no-index dist/*.whl

FROM ${BASE}
LABEL org.opencontainers.image.title="Umpire" \
    org.opencontainers.image.description="A stateless REST service that resolves WWII miniature-wargame rules."
COPY --from=build /opt/umpire /opt/umpire
# /dev/shm can be written to even when the root file system cannot.
ENV PATH=/opt/umpire/bin:$PATH TMPDIR=/dev/shm UMPIRE_BIND=0.0.0.0:8000
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=20s \
    CMD ["python3", "-m", "umpire.server.probe"]
ENTRYPOINT ["umpire"]
CMD ["serve"]
