# Two instances of Umpire behind nginx. See docs/operations.md.
name: umpire

x-confined: &confined
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  # Umpire's drain takes 20 s at most, and nginx's is given as long.
  stop_grace_period: 25s
  logging:
    driver: local # It rotates its files, and the default driver does not.

x-umpire: &umpire
  <<: *confined
  build: ../..
  cpus: 1 # Umpire starts a worker for each.
  mem_limit: 256m

services:
  # nginx looks these names up once. A fixed address lets it find a container that was replaced.
  umpire-1:
    <<: *umpire
    networks:
      default:
        ipv4_address: ${SUBNET:-172.29.44}.11
  umpire-2:
    <<: *umpire
    networks:
      default:
        ipv4_address: ${SUBNET:-172.29.44}.12

  nginx:
    <<: *confined
    image: nginx:1.30-alpine
    user: "101:101"
    entrypoint: [nginx, -e, stderr, -c, /etc/nginx/nginx.conf, -g, daemon off;]
    stop_signal: SIGQUIT
    ports: ["${PUBLISH:-127.0.0.1:8000}:8080"]
    volumes: ["./nginx.conf:/etc/nginx/nginx.conf:ro"]
    tmpfs: ["/tmp:size=512m,mode=1777"]
    ulimits:
      nofile: 16384
    depends_on:
      umpire-1: { condition: service_healthy }
      umpire-2: { condition: service_healthy }

networks:
  default:
    ipam:
      config:
        - subnet: ${SUBNET:-172.29.44}.0/24
          ip_range: ${SUBNET:-172.29.44}.128/25
