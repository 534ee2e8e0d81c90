# Redocly's recommended rules, with every warning made an error.
extends: [recommended-strict]
telemetry: "off"

rules:
  # The project has no licence yet, so there is none to name.
  info-license: "off"

  # Stricter than the recommended set.
  no-invalid-parameter-examples: error
  no-invalid-schema-examples: error
  operation-description: error
  operation-singular-tag: error
  operation-tag-defined: error
  parameter-description: error
  paths-kebab-case: error
