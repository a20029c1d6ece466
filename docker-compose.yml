services:
  cavemates:
    build: .
    ports:
      - "${PORT:-2567}:2567"
    environment:
      # A container cannot see its host's LAN address, so invite links need this.
      CAVEMATES_PUBLIC_URL: ${CAVEMATES_PUBLIC_URL:-}
      CAVEMATES_DATABASE_URL: ${CAVEMATES_DATABASE_URL:-}
      CAVEMATES_MAX_STORAGE: ${CAVEMATES_MAX_STORAGE:-}
    volumes:
      - data:/data
    restart: unless-stopped

volumes:
  data:
