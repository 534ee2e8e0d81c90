"""The wire contract: bytes in, bytes out, and the OpenAPI document that describes them."""
