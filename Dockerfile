FROM python:3.13-slim

# The locked dependencies and the game go into one virtual environment. The tools that put them there do not stay.
COPY . /source
RUN python3 -m venv /tmp/tools \
    && /tmp/tools/bin/pip install --quiet --no-cache-dir uv \
    && UV_PROJECT_ENVIRONMENT=/opt/skyline /tmp/tools/bin/uv sync --project /source --python python3 \
        --frozen --no-dev --no-editable --no-cache --compile-bytecode \
    && rm -rf /tmp/tools /source \
    && useradd --system --uid 10001 --no-create-home --no-log-init skyline \
    && install -d -o skyline /data

ENV PATH=/opt/skyline/bin:$PATH SKYLINE_HOST=0.0.0.0 SKYLINE_DATA_DIR=/data
USER skyline
VOLUME /data
EXPOSE 8000
CMD ["skyline", "serve"]
