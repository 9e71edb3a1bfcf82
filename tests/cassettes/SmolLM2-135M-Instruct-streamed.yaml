interactions:
- request:
    body: '{"model":"SmolLM2-135M-Instruct","max_tokens":300,"messages":[{"role":"system","content":"You
      are a storyteller."},{"role":"user","content":"In two sentences, tell of a ship
      that comes home at night."}],"stream":true,"stream_options":{"include_usage":true}}'
    headers:
      accept:
      - application/json
      accept-encoding:
      - gzip, deflate
      connection:
      - keep-alive
      content-length:
      - '257'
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
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798881914,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"As"}}],"created":1798881914,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798881914,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dark"}}],"created":1798881914,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" waters"}}],"created":1798881914,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798881914,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798881914,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" harbor"}}],"created":1798881914,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seemed"}}],"created":1798881915,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798881915,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" close"}}],"created":1798881915,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798881915,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" around"}}],"created":1798881915,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798881915,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ship"}}],"created":1798881915,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798881915,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Captain"}}],"created":1798881915,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Jenkins"}}],"created":1798881915,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''"}}],"created":1798881915,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wife"}}],"created":1798881915,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798881915,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Mrs"}}],"created":1798881915,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798881915,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Jenkins"}}],"created":1798881915,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798881915,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" stood"}}],"created":1798881915,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" beside"}}],"created":1798881915,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798881915,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ship"}}],"created":1798881915,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798881915,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" her"}}],"created":1798881915,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" face"}}],"created":1798881915,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" etched"}}],"created":1798881915,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798881915,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" worry"}}],"created":1798881915,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798881916,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ''"}}],"created":1798881916,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798881916,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''re"}}],"created":1798881916,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798881916,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" gone"}}],"created":1798881916,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":",''"}}],"created":1798881916,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" she"}}],"created":1798881916,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" whispered"}}],"created":1798881916,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798881916,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" her"}}],"created":1798881916,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" voice"}}],"created":1798881916,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tre"}}],"created":1798881916,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"mbling"}}],"created":1798881916,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798881916,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fear"}}],"created":1798881916,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798881916,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ''"}}],"created":1798881916,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We"}}],"created":1798881916,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" don"}}],"created":1798881916,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''t"}}],"created":1798881916,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" know"}}],"created":1798881916,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" where"}}],"created":1798881916,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" they"}}],"created":1798881916,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798881916,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798881916,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" what"}}],"created":1798881916,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" they"}}],"created":1798881917,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''ve"}}],"created":1798881917,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" been"}}],"created":1798881917,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" do"}}],"created":1798881917,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"in"}}],"created":1798881917,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":".''"}}],"created":1798881917,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" And"}}],"created":1798881917,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" so"}}],"created":1798881917,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798881917,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" was"}}],"created":1798881917,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798881917,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" The"}}],"created":1798881917,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ship"}}],"created":1798881917,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" had"}}],"created":1798881917,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" come"}}],"created":1798881917,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798881917,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798881917,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" but"}}],"created":1798881918,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798881918,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" was"}}],"created":1798881918,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" no"}}],"created":1798881918,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" longer"}}],"created":1798881918,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798881918,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ship"}}],"created":1798881918,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798881918,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" had"}}],"created":1798881918,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" brought"}}],"created":1798881918,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" us"}}],"created":1798881918,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" together"}}],"created":1798881918,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798881918,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" We"}}],"created":1798881918,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" were"}}],"created":1798881918,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" reun"}}],"created":1798881918,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ited"}}],"created":1798881918,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" now"}}],"created":1798881918,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798881918,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798881918,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798881918,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ocean"}}],"created":1798881918,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798881919,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798881919,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nothing"}}],"created":1798881919,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" but"}}],"created":1798881919,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" memories"}}],"created":1798881919,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798881919,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" memories"}}],"created":1798881919,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798881919,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" remember"}}],"created":1798881919,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798881919,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798881919,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798881919,"id":"chatcmpl-1YnmdYTZiG2yYb59GNX3CcMUnlyFhcgJ","model":"SmolLM2-135M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":111,"prompt_tokens":34,"total_tokens":145,"prompt_tokens_details":{"cached_tokens":33}},"timings":{"cache_n":33,"prompt_n":1,"prompt_ms":39.928,"prompt_per_token_ms":39.928,"prompt_per_second":25.045081146062916,"predicted_n":111,"predicted_ms":4927.881,"predicted_per_token_ms":44.79891818181819,"predicted_per_second":22.321967596214275}}


        data: [DONE]


        '
    headers:
      access-control-allow-origin:
      - ''
      content-type:
      - text/event-stream
      keep-alive:
      - timeout=5, max=100
      server:
      - llama.cpp
      transfer-encoding:
      - chunked
      x-accel-buffering:
      - 'no'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
