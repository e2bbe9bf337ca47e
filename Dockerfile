ARG BASE=docker.io/library/python:3.11-slim

# The compiler speeds up bots and simulations, and stays out of the finished image.
FROM $BASE AS build
RUN apt-get update && apt-get install -y --no-install-recommends gcc libc6-dev
COPY pyproject.toml setup.py README.md LICENSE /source/
COPY src /source/src
RUN python3 -m venv /opt/facedown && /opt/facedown/bin/pip install --no-cache-dir "/source[lab]"

FROM $BASE
RUN useradd --uid 1000 --create-home facedown && install -d -o facedown /data
COPY --from=build /opt/facedown /opt/facedown
# Every command then finds the data in /data/facedown, with no --data.
ENV PATH=/opt/facedown/bin:$PATH XDG_DATA_HOME=/data
USER facedown
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["facedown"]
CMD ["serve", "--lan"]
