# For a machine too small for a model. The key is read from GEMINI_API_KEY.
backend: hosted
backends:
  hosted:
    kind: openai
    url: https://generativelanguage.googleapis.com/v1beta/openai/
    model: gemma-4-31b-it
    api_key_env: GEMINI_API_KEY
    concurrency: 4
