id: download-failed
title: A download could not reach its server
about: python
match:
  # pip warns of each try, and then says that the package does not exist.
  - pattern: 'after connection broken by'
    near: 'from versions: (?:none)?\)|Could not install packages|^ERROR: No matching distribution(?<!from versions: \d[\s\S]{0,1400})'
    with: {tool: pip}
    example: |
      WARNING: Retrying (Retry(total=0)) after connection broken by 'NewConnectionError': /simple/numpy/
      ERROR: Could not find a version that satisfies the requirement numpy (from versions: none)
  - pattern: '\(from versions: (?:none)?\)'
    near: 'Could not fetch URL \S+ (?:There was a problem confirming the ssl certificate|connection error|timed out)'
    with: {tool: pip}
    example: |
      Could not fetch URL https://index.example/simple/numpy/: There was a problem confirming the ssl certificate - skipping
      ERROR: Could not find a version that satisfies the requirement numpy (from versions: none)
  - pattern: 'pip\._vendor\.urllib3\.exceptions\.\w+|Could not install packages due to an \w+: \W{0,2}(?:HTTPS?ConnectionPool|Connection broken)|Connection timed out while downloading|error: incomplete-download|DO NOT MATCH THE HASHES|ERROR: Wheel \S+ located at \S{0,200}pip-unpack-\S+ is invalid'
    unless_near: '--require-hashes|--hash='
    with: {tool: pip}
    example: 'pip._vendor.urllib3.exceptions.ReadTimeoutError: Read timed out.'
  - pattern: 'after connection broken by'
    needs: '\A.*(?:\b(?:pip|install|download)|connect|time.?out)'
    unless: 'Successfully installed|Collecting[^\n]*\n(?:Downloading|Using cached)|from versions: \d'
    with: {tool: pip}
    weak: true
    example: |
      Title: pip install never gets anywhere
      WARNING: Retrying (Retry(total=4)) after connection broken by 'ConnectTimeoutError': /simple/numpy/
  - pattern: 'Could not find a suitable TLS CA certificate bundle'
    example: 'OSError: Could not find a suitable TLS CA certificate bundle, invalid path: /opt/ca.crt'
  - pattern: 'check_hostname requires server_hostname'
    example: 'ValueError: check_hostname requires server_hostname'
  - pattern: 'error sending request for url|Failed to download distribution due to network timeout|error decoding response body'
    near: 'Failed to (?:fetch|download)'
    with: {tool: uv}
    example: |
      error: Failed to fetch: https://index.example/simple/numpy/
      cause: error sending request for url (https://index.example/simple/numpy/)
  - pattern: '(?:fatal: unable to access|无法访问 .https://)[^\n]{1,300}(?:Failed to connect|Could not resolve|Recv failure|timed out|SSL|TLS|Empty reply)|RPC (?:failed; |失败。)curl \d|fatal: early EOF'
    with: {tool: git}
    example: "fatal: unable to access 'https://github.com/acme/app/': Failed to connect to github.com port 443"
  - pattern: 'couldn.t connect to .https://h|host=.(?:[\w-]{1,30}\.)?(?:huggingface|hf)\.co., port=443\)|Connection to huggingface\.co timed out|Couldn.t reach \S+ on the Hub|LocalEntryNotFoundError: (?:Connection error|An error happened while trying to locate)'
    unless: 'HF_HUB_OFFLINE|TRANSFORMERS_OFFLINE|local_files_only ?= ?True|offline mode is enabled|\b40[134] Client Error'
    # A program that only logs it, or tries again, carries on.
    any: [{when: {exception: true}, unless_near: 'Retrying in \d'}, {needs: '{traceback}|\A.*(?:connect|download|hugging ?face|time.?out|连|下载)'}]
    with: {tool: hub}
    example: "OSError: We couldn't connect to 'https://huggingface.co' to load this file"
  - pattern: 'httpx\.(?:Connect(?:Error|Timeout)|ReadTimeout|RemoteProtocolError|ProxyError)|ChunkedEncodingError|ProtocolError\(.Connection (?:aborted|broken)|Consistency check failed: file should be'
    any: [{when: {through: huggingface-hub}}, {near: 'Consistency check failed|LocalEntryNotFound|from the Hugging Face Hub'}]
    with: {tool: hub}
    example: 'OSError: Consistency check failed: file should be of size 9976 but has size 512 (model.safetensors).'
  - pattern: 'CAS service error : Reqwest|error occurred while downloading using .hf_transfer'
    with: {tool: accelerator}
    example: 'RuntimeError: Data processing error: CAS service error : ReqwestMiddleware Error: Request failed after 5 retries'
  - pattern: 'CondaHTTPError: HTTP 000|CondaSSLError'
    with: {tool: conda}
    example: 'CondaHTTPError: HTTP 000 CONNECTION FAILED for url <https://channel.example/linux-64/repodata.json>'
  - pattern: 'urlopen error (?:\[(?:SSL|Errno|WinError)|timed out|EOF occurred)|Max retries exceeded with url|IncompleteRead\(\d|urlopen error retrieval incomplete|SSLCertVerificationError'
    any:
      - near: 'host=.(?:download\.pytorch\.org|github\.com|raw\.githubusercontent\.com|openaipublic\.)'
      - needs: 'torch[\\/]+hub\.py|whisper[\\/]+__init__\.py|torchvision[\\/]+datasets[\\/]+utils\.py|Downloading:? "?https://|huggingface_hub[\\/]+file_download\.py'
      - {near: 'urlopen error', needs: 'torchvision|torch\.hub|\bpretrained\b|\bDownloading [\w ]{0,30}(?:model|weights|checkpoint)'}
      # Some packages fetch their real wheel while they are built.
      - {near: 'urlopen error|urllib[\\/]+request\.py', needs: 'subprocess-exited-with-error|metadata-generation-failed|Guessing wheel URL'}
    unless_near: 'host=.(?:localhost|127\.|0\.0\.0\.0)|Connection refused'
    example: |
      File "/env/lib/python3.11/site-packages/torch/hub.py", line 620, in download_url_to_file
      urllib.error.URLError: <urlopen error [Errno 110] Connection timed out>
unless:
  - 'certificate has expired|ssl module (?:in Python )?is not available'
  # The complaint is of what an install did to other packages, so its downloads went through.
  - '\A.*\b(?:replac|overwrit|downgrad)\w* [^\n]{0,30}torch'
consequences:
  - 'satisfies the requirement|No matching distribution|No module named|Could not install packages|Failed to (?:fetch|download)|Can.t load (?:the|tokenizer)|Invalid repository ID|not a valid model identifier'
  - 'Time(?:d ?)?out|Connect(?:ion)?\w*Error|MaxRetryError|SSL\w*Error|ProxyError|ProtocolError|gaierror|NameResolution|unreachable|LocalEntryNotFound|WinError (?:32|100\d\d)\]|^fatal: |Failed to open project URL|installation of \S+ for version \S+ failed'
outranks: [no-matching-distribution, requirement-not-found, windows-file-in-use, triton-missing, submodule-not-cloned]
causes:
  - id: accelerator
    when: {tool: accelerator}
    title: Hugging Face's faster downloader failed on this network
    fix:
      text: 'The standard downloader works with more proxies and firewalls. Switch to it, then start the program from the same terminal:'
      run: [{set: HF_HUB_DISABLE_XET=1}, {set: HF_HUB_ENABLE_HF_TRANSFER=0}]
    examples: 'RuntimeError: An error occurred while downloading using `hf_transfer`.'
  - id: proxy
    near: 'ProxyError|connect to proxy|check_hostname requires server_hostname|407 Proxy|connect to 127\.0\.0\.1 port'
    title: The download failed at your proxy
    fix:
      - first:
          - any: [{when: {os: true}}, {when: {posix: true}}]
            text: 'If your network needs no proxy, bypass it with this, then try again in the same terminal:'
            run: {set: no_proxy=*}
          - If your network needs no proxy, switch it off in the system's settings, and remove the `HTTP_PROXY` and `HTTPS_PROXY` variables.
      - If you do need the proxy, check that it is running, and write its address with `http://`, even in `HTTPS_PROXY`.
    examples: |
      WARNING: Retrying (Retry(total=0)) after connection broken by 'ProxyError('Cannot connect to proxy.')': /simple/numpy/
      ERROR: No matching distribution found for numpy
  - id: missing-bundle
    near: 'suitable TLS CA certificate bundle'
    title: A setting names a certificate file that is not there
    fix: Remove whichever of `CURL_CA_BUNDLE`, `REQUESTS_CA_BUNDLE` and `PIP_CERT` holds that path, and try again in a new terminal. If the path is inside `certifi`, that package is damaged, so reinstall it.
    canonical: https://pip.pypa.io/en/latest/topics/https-certificates/
    examples: 'OSError: Could not find a suitable TLS CA certificate bundle, invalid path: /opt/ca.crt'
  - id: certificate
    near: 'CERTIFICATE_VERIFY_FAILED|local issuer certificate|SSL certificate problem|invalid peer certificate|on the Hub \(SSLError\)'
    title: The download server's certificate could not be verified
    fix:
      - first:
          - {needs: '/Library/Frameworks/Python\.framework', never: {tool: [pip, uv, git]}, text: 'This Python has no certificates yet. Its own script adds them:', run: '/Applications/Python\ {python}/Install\ Certificates.command'}
          - {needs: '/Library/Frameworks/Python\.framework', never: {tool: [pip, uv, git]}, text: 'This Python has no certificates yet. Run `Install Certificates.command`, in its folder under Applications.'}
          - {when: {tool: uv}, text: 'A company proxy or a virus scanner is probably intercepting the connection. Have uv trust the system''s certificates, then try again in the same terminal:', run: [{set: UV_SYSTEM_CERTS=1}, {set: UV_NATIVE_TLS=1}]}  # Its name today, and in older releases.
          - {when: {tool: git, os: windows}, text: 'A company proxy or a virus scanner is probably intercepting the connection. Have git trust Windows'' own certificates, then try again:', run: git config --global http.sslBackend schannel}
          - when: {tool: false, posix: true}
            never: {environment: [notebook, colab]}
            unless_near: 'self.signed'
            text: 'This Python probably has no root certificates. Use the ones from the `certifi` package, then start the program from the same terminal:'
            run: [{install: certifi}, 'export SSL_CERT_FILE="$(python3 -m certifi)"']
          - {when: {tool: pip}, text: 'A company proxy or a virus scanner is probably intercepting the connection. pip 24.2 and later trust the system''s certificates, on Python 3.10 or later. Otherwise set `PIP_CERT` to the file with your company''s CA certificate.'}
          - {when: {tool: git}, text: 'A company proxy or a virus scanner is probably intercepting the connection. Set `GIT_SSL_CAINFO` to the file with its CA certificate.'}
          - {near: 'self.signed', text: 'A company proxy or a virus scanner is intercepting the connection. Set `SSL_CERT_FILE` and `REQUESTS_CA_BUNDLE` to the file with its CA certificate.'}
          - 'This Python lacks current root certificates, or a company proxy is intercepting the connection. Set `SSL_CERT_FILE` and `REQUESTS_CA_BUNDLE` to a file with the right certificates: your company''s file, or else the file that `python -m certifi` prints.'
      - Do not switch verification off, as anyone could then tamper with your downloads.
    canonical: https://pip.pypa.io/en/latest/topics/https-certificates/
    examples: "fatal: unable to access 'https://github.com/acme/app/': SSL certificate problem: unable to get local issuer certificate"
  - id: name-lookup
    near: 'Could not resolve host|getaddrinfo failed|failure in name resolution|NameResolutionError|Name or service not known|dns error'
    title: The download server's name could not be looked up
    fix:
      - This machine has no connection, or no working DNS. Check that it can reach the host in the message, and if your network needs a proxy, set `HTTPS_PROXY`.
      - {needs: kaggle, text: 'On Kaggle, switch Internet on in the notebook''s settings.'}
    examples: "fatal: unable to access 'https://github.com/acme/app/': Could not resolve host: github.com"
  - id: cut-off
    near: 'Read ?Time(?:d ?)?out|read operation timed out|while downloading|incomplete.?(?:download|read)|MATCH THE HASHES|RPC (?:failed|失败)|early EOF|response body|Wheel .{1,300} is invalid|network timeout|retrieval incomplete|Consistency check|ChunkedEncoding'
    title: The download was cut off
    fix:
      - first:
          - when: {tool: pip}
            text: 'A current pip resumes broken downloads. Upgrade it and raise its timeout, then start the install again from the same terminal:'
            run: [{python: -m pip install --upgrade pip}, {set: PIP_TIMEOUT=120}, {set: PIP_RESUME_RETRIES=20}]
          - {when: {tool: uv}, text: 'Raise uv''s timeout, then repeat the install in the same terminal:', run: {set: UV_HTTP_TIMEOUT=600}}
          - {when: {tool: hub}, text: 'Raise the download timeout, then start the program again from the same terminal:', run: {set: HF_HUB_DOWNLOAD_TIMEOUT=120}}
          - {near: 'curl (?:92|16)\b', text: 'Some networks break HTTP/2. Make git use HTTP/1.1, then try again:', run: git config --global http.version HTTP/1.1}
          - {when: {tool: git}, text: 'Try again, on a steadier connection if you can. `git clone --depth 1` has far less to fetch.'}
          - Try again, on a steadier connection if you can.
      - {near: 'MATCH THE HASHES|Wheel .{1,300} is invalid', text: 'Add `--no-cache-dir`, as pip may have kept the damaged file.'}
      - {near: MATCH THE HASHES, text: 'If a complete download gives the same wrong hash each time, tell the package''s publisher, and do not edit the hash.'}
    examples: 'error: RPC failed; curl 92 HTTP/2 stream 5 was not closed cleanly'
fix:
  - first:
      - when: {tool: hub}
        all:
          - first:
              - The program asked Hugging Face for `{hub_repository}`, and this machine cannot reach it. Download it on another machine and give the program that folder in place of the name, or set `HTTPS_PROXY` to your proxy.
              - This machine cannot reach Hugging Face. Download the model on another machine and give the program its folder, or set `HTTPS_PROXY` to your proxy.
          - {needs: '[一-鿿]', text: 'Many models are also on ModelScope.'}
          - first:
              - {near: 'url: /[\w.-]{1,96}/resolve/|looks like [\w.-]{1,96} is not the path', text: 'If you have it in a folder already, give that folder''s full path.'}
              - {unless_near: 'find (?:it|them) in the cached', text: 'If the model is already in the cache, set `HF_HUB_OFFLINE=1` to use it without connecting.'}
      - needs: 'Downloading: "https://\S{1,300}" to \S'
        text: If trying again does not help, your network cannot reach that host. The log's last `Downloading:` line gives the address and the place for the file, so fetch it another way and put it there, or set `HTTPS_PROXY` to your proxy.
      - Try again, as this is often temporary. If it still fails, your network probably cannot reach that host. Use another network, or set `HTTPS_PROXY` to your proxy.
  - {when: {tool: pip}, near: 'No matching distribution', text: 'The "No matching distribution" error is only a result of the failed connection.'}
labels: 'install: system'
examples:
  match: |
    Guessing wheel URL: https://github.com/acme/kernels/releases/download/v1/kernels.whl
    urllib.error.URLError: <urlopen error [Errno 110] Connection timed out>
  no_match:
    - |
      Title: Installing this downgrades my torch
      pip._vendor.urllib3.exceptions.ReadTimeoutError: Read timed out.
    - "requests.exceptions.ConnectionError: HTTPConnectionPool(host='localhost', port=8000): Max retries exceeded with url: /v1/models"
    - |
      WARNING: Retrying (Retry(total=4)) after connection broken by 'ReadTimeoutError': /simple/numpy/
      Successfully installed numpy-2.1.0
    - 'urllib.error.HTTPError: HTTP Error 403: rate limit exceeded'
    - "fatal: unable to access 'https://github.com/acme/app/': The requested URL returned error: 403"
