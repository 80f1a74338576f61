# Debian, not Alpine: the CEL engine is built for glibc only.
FROM python:3.11-slim-bookworm AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/secondkey \
    && /opt/secondkey/bin/pip install --no-cache-dir -c constraints.txt .

FROM python:3.11-slim-bookworm
# A new volume takes its owner and mode from the folder that it is mounted on.
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /var/lib/secondkey secondkey \
    && install -d -o secondkey -g secondkey -m 0700 /var/lib/secondkey /keys/common /keys/vault
COPY --from=build /opt/secondkey /opt/secondkey
ENV PATH=/opt/secondkey/bin:$PATH PYTHONUNBUFFERED=1 SECONDKEY_HOME=/var/lib/secondkey
USER 10001:10001
WORKDIR /var/lib/secondkey
EXPOSE 8000
CMD ["secondkey", "serve", "--host", "0.0.0.0"]
