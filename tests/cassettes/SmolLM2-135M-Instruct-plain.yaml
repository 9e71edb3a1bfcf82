interactions:
- request:
    body: '{"model":"SmolLM2-135M-Instruct","max_tokens":300,"messages":[{"role":"system","content":"You
      are a storyteller."},{"role":"user","content":"In two sentences, tell of a ship
      that comes home at night."}]}'
    headers:
      accept:
      - application/json
      accept-encoding:
      - gzip, deflate
      connection:
      - keep-alive
      content-length:
      - '203'
      content-type:
      - application/json
      host:
      - 127.0.0.1:41357
      user-agent:
      - AsyncOpenAI/Python 3.77.0
      x-stainless-arch:
      - x64
      x-stainless-async:
      - async:asyncio
      x-stainless-lang:
      - python
      x-stainless-os:
      - Linux
      x-stainless-package-version:
      - 3.77.0
      x-stainless-retry-count:
      - '0'
      x-stainless-runtime:
      - CPython
      x-stainless-runtime-version:
      - 3.11.7
    method: POST
    uri: http://127.0.0.1:41357/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"As
        the last remnants of light faded, the once-majestic ship, the Celestial, lay
        at the bottom of the ocean, its hull blackened with time and the relentless
        sea''s relentless fury. The ship''s captain, a grizzled old man named Jack,
        sat by the window, his eyes clouded with the weight of years. The words \"Come
        home, my old friend\" were etched on his face as he watched the horizon drift
        away, his eyes searching for the last resting place of his loved one."}}],"created":1798881914,"model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":107,"prompt_tokens":34,"total_tokens":141,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-sT7UxyJFqwC8zuajDcu69Y5F5Dvi50jg","timings":{"cache_n":0,"prompt_n":34,"prompt_ms":4332.406,"prompt_per_token_ms":127.42370588235293,"prompt_per_second":7.847833282476296,"predicted_n":107,"predicted_ms":5184.956,"predicted_per_token_ms":48.91467924528302,"predicted_per_second":20.443760757082607}}'
    headers:
      access-control-allow-origin:
      - ''
      content-length:
      - '1092'
      content-type:
      - application/json; charset=utf-8
      keep-alive:
      - timeout=5, max=100
      server:
      - llama.cpp
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
