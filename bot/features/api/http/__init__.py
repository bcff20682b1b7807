"""The API's routes, and their OpenAPI document."""

BASE_PATH = "/api/v1"
