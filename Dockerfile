FROM python:3.13-slim

# The game and its locked dependencies go into one virtual environment. The build tools are then removed, and so are 30
# MB of Babel's data for languages that the game does not offer.
COPY . /source
RUN python3 -m venv /tmp/tools \
    && /tmp/tools/bin/pip install --quiet --no-cache-dir uv \
    && UV_PROJECT_ENVIRONMENT=/opt/skyline /tmp/tools/bin/uv sync --project /source --python python3 \
        --frozen --no-dev --no-editable --no-cache --compile-bytecode \
    && kept="root|en|en_001|en_GB$(for po in /source/app/locales/*.po; do printf '|%s.*' "$(basename "$po" .po | cut -d_ -f1)"; done)" \
    && find /opt/skyline -path '*/babel/locale-data/*.dat' -regextype egrep ! -regex ".*/($kept)[.]dat" -delete \
    && install -D /source/scripts/as-skyline /opt/entry/skyline \
    && rm -rf /tmp/tools /source \
    && useradd --system --uid 10001 --user-group --no-create-home --no-log-init skyline \
    && install -d -m 700 -o skyline -g skyline /data

# PATH makes `skyline` the script in /opt/entry, also for `docker exec`. That script drops root before the game starts.
ENV PATH=/opt/entry:/opt/skyline/bin:$PATH SKYLINE_HOST=0.0.0.0 SKYLINE_DATA_DIR=/data
VOLUME /data
WORKDIR /data
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s --start-period=20s \
    CMD ["python3", "-I", "-c", "import http.client; from app.settings import Settings; c = http.client.HTTPConnection('127.0.0.1', Settings().port); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["skyline", "serve"]
