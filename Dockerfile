FROM python:3.12-slim

# `--build-arg REQUIREMENTS=requirements.txt` makes a smaller image that does not read screenshots.
ARG REQUIREMENTS=requirements-ocr.txt
COPY ${REQUIREMENTS} /src/pins.txt
RUN pip install --no-cache-dir -r /src/pins.txt

COPY . /src
RUN pip install --no-cache-dir --no-deps /src \
    && useradd --uid 1000 --create-home triage \
    && install --directory --owner triage /data

USER 1000
# The SQLite file is made here.
WORKDIR /data
EXPOSE 3000
CMD ["triage", "serve"]
