# Who plays the dead. Change `backend` to `hosted`, or to `none` for authored lines alone.
backend: local
backends:
  local: {kind: ollama, url: "http://127.0.0.1:11434", model: "gemma4:e2b"}
  hosted: {kind: openai, url: "https://generativelanguage.googleapis.com/v1beta/openai/", model: gemma-4-31b-it, api_key_env: GEMINI_API_KEY}
