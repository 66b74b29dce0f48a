services:
  skyline:
    build: .
    image: skyline-table
    restart: unless-stopped
    ports:
      - "8000:8000"
    volumes:
      - skyline:/data
    # These are read from a file named .env beside this one, if there is one. See docs/hosting.md.
    environment:
      SKYLINE_BASE_URL: ${SKYLINE_BASE_URL:-}
      SKYLINE_PASSWORD: ${SKYLINE_PASSWORD:-}
      SKYLINE_TRUSTED_PROXIES: ${SKYLINE_TRUSTED_PROXIES:-}
      SKYLINE_WEBHOOK_URL: ${SKYLINE_WEBHOOK_URL:-}
      SKYLINE_WEBHOOK_FORMAT: ${SKYLINE_WEBHOOK_FORMAT:-}
      SKYLINE_PUSH_CONTACT: ${SKYLINE_PUSH_CONTACT:-}
      SKYLINE_ALERT_AFTER: ${SKYLINE_ALERT_AFTER:-}
    logging:
      driver: local

volumes:
  skyline:
