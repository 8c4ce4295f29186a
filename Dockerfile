FROM python:3.11-slim

ENV PYTHONUNBUFFERED=1 DATA_DIR=/data WEB_HOST=0.0.0.0

WORKDIR /src
COPY . .
RUN pip install --no-cache-dir --constraint constraints.txt ".[postgres,metrics]" \
    && useradd --uid 10001 --no-create-home snowflick \
    && install --directory --owner snowflick --mode 700 /data

USER 10001
WORKDIR /data
VOLUME /data
ENTRYPOINT ["snowflick"]
CMD ["run"]
