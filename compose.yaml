services:
  skyline:
    build: .
    image: skyline-table
    restart: unless-stopped
    ports:
      - "8000:8000"
    volumes:
      - skyline:/data
    # Each is taken from a file named .env beside this one, if it is there. See docs/hosting.md.
    environment:
      SKYLINE_BASE_URL: ${SKYLINE_BASE_URL:-}
      SKYLINE_PASSWORD: ${SKYLINE_PASSWORD:-}
      SKYLINE_TRUSTED_PROXIES: ${SKYLINE_TRUSTED_PROXIES:-}
    logging:
      driver: local

volumes:
  skyline:
