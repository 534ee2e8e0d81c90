# Adds HTTPS to compose.yaml. CERTIFICATES is a folder that holds fullchain.pem and privkey.pem.
services:
  nginx:
    ports: ["0.0.0.0:443:8443"]
    volumes:
      - ./tls.conf:/etc/nginx/server.d/tls.conf:ro
      - ${CERTIFICATES:?Name the folder that holds fullchain.pem and privkey.pem}:/etc/nginx/certificates:ro
