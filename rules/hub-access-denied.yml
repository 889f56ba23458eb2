id: hub-access-denied
title: Hugging Face refused access to this model
about: python
match:
  - 'GatedRepoError|Cannot access gated repo|trying to access a gated repo|Access to model \S+ is restricted|Repo model \S+ is gated|enable access to public gated repositories|is a gated dataset on the Hub|request to access \w+ \S+ (?:is awaiting a review|has been rejected)'
  - pattern: 'LocalTokenNotFoundError|Token is required \(.token=True|Invalid user token|User Access Token [^\n]{1,80} is expired'
    with: {bad_token: 'true'}
  - pattern: '40[13] Client Error[^\n]{0,40} for url: https://(?:huggingface\.co/|\S{1,200}/resolve/main/)|HTTPStatusError: Client error .40[13] \w+. for url .https://huggingface\.co/|Could not download .pyannote/'
    example: "Could not download 'pyannote/speaker-diarization' pipeline."
  - pattern: 'RepositoryNotFoundError: 40|Repository Not Found for url|is not a local folder and is not a valid model identifier'
    with: {unknown_repository: 'true'}
    example: 'RepositoryNotFoundError: 401 Client Error.'
# The program passed no name at all.
unless: '\b(?:None|pretrained_model_name_or_path)(?: is not a local folder|/resolve/)'
consequences: ['40[134] (?:Client Error|Forbidden|Unauthorized)|HfHubHTTPError|LocalEntryNotFound|couldn.t connect to|NoneType. object has no attribute|Can.t load']
outranks: [download-failed]
causes:
  - id: bad-token
    any: [{when: {bad_token: true}}, {near: 'Invalid credentials in Authorization'}]
    title: Hugging Face got no valid token
    fix:
      - &log_in
        text: Make a read token at https://huggingface.co/settings/tokens, and paste it when the command below asks for it. Never post the token in this issue.
        run: {python: '-c "import huggingface_hub; huggingface_hub.login()"'}
      - If `HF_TOKEN` is set, it overrides that login.
    canonical: null
    examples: 'huggingface_hub.errors.LocalTokenNotFoundError: Token is required (`token=True`), but no token found.'
  - id: pyannote
    near: 'pyannote/'
    title: pyannote's models are gated on Hugging Face
    fix:
      - first:
          - {near: 'pyannote/(?:segmentation|embedding)', text: 'The pipeline also loads {hub_repository}, which has terms of its own. Accept them on its page under https://huggingface.co/pyannote, logged in to the account that owns your token.'}
          - Log in at https://huggingface.co/pyannote and accept the terms of both the pipeline and the `segmentation` model that its page names. Then give the program a read token of that same account.
    examples: 'Repository Not Found for url: https://huggingface.co/pyannote/segmentation/resolve/main/config.yaml'
  - id: removed
    near: 'runwayml/stable-diffusion'
    title: The `runwayml` Stable Diffusion repositories were removed from Hugging Face in 2024
    fix: No token brings them back. Point the program at a copy that you already have, or at the replacement that this project chooses.
    canonical: null
    examples: 'OSError: runwayml/stable-diffusion-v1-5 is not a local folder and is not a valid model identifier'
  - id: not-found
    when: {unknown_repository: true}
    unless: 'GatedRepoError|Cannot access gated'
    title: Hugging Face has no public model of that name
    fix:
      - first:
          - 'The program asked for {hub_repository}. If that is meant to be a local folder, it is not there, so download the model or give its full path. A name on the Hub has the form `owner/model`: check its spelling.'
          - 'If the name is meant to be a local folder, it is not there, so download the model or give its full path. A name on the Hub has the form `owner/model`: check its spelling.'
      - You need to log in only if the model is private. In that case, set `HF_TOKEN` to a read token. The Hub answers 401 for a name that does not exist, too.
    canonical: null
    examples: 'OSError: opus-mt is not a local folder and is not a valid model identifier'
  - id: token-scope
    near: 'enable access to public gated repositories'
    title: Your fine-grained token has no permission to read gated models
    fix: At https://huggingface.co/settings/tokens, give it read access to public gated repositories, or use a token of type "read".
    canonical: https://github.com/huggingface/huggingface_hub/issues/2844
    examples: 'HfHubHTTPError: 403 Forbidden: Please enable access to public gated repositories in your fine-grained token settings'
  - id: not-approved
    near: '403 Client Error|not in the authorized list|awaiting a review'
    title: Your Hugging Face account has no access to this model yet
    fix:
      - first:
          - Open the page of {hub_repository} on Hugging Face, logged in to the account that owns your token, and accept its terms. Some owners approve by hand, which takes a while.
          - Open the model's page on Hugging Face, logged in to the account that owns your token, and accept its terms. Some owners approve by hand, which takes a while.
    examples: 'GatedRepoError: 403 Client Error.'
fix:
  - first:
      - '{hub_repository} is gated, and no valid token was sent. If you have not done so yet, request access on its Hugging Face page.'
      - The model is gated (you must request access), and no valid token was sent. If you have not done so yet, request access on its Hugging Face page.
  - first:
      - {when: {environment: docker}, text: 'Then make a read token at https://huggingface.co/settings/tokens, and pass it to the container with `-e HF_TOKEN=…`. Never post the token in this issue.'}
      - *log_in
labels: usage
canonical: https://huggingface.co/docs/hub/models-gated
examples:
  match: 'Cannot access gated repo for url https://huggingface.co/acme/model/resolve/main/config.json.'
  no_match:
    - 'OSError: None is not a local folder and is not a valid model identifier'
    - "HFValidationError: Repo id must be in the form 'repo_name' or 'namespace/repo_name'"
    - 'remote: Repository not found.'
