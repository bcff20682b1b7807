"""The API's routes, and their OpenAPI document."""
