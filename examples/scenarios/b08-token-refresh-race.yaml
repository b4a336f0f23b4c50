# The access token has expired, so two parallel reads both get 401. Each sends the single-use refresh token.
# After the public report talesofai/cohub#152. Times and values are invented, and expectations are model-labelled.
# The guard: --set token-refresh.share-refresh=on --set token-refresh.clear-own-token=on
format_version: 1
about: Two refreshes spend one token, and the loser signs the user out
domain: projects
features:
  - name: token-refresh
    options: {share-refresh: off, clear-own-token: off}
timeline:
  - {at: 1s, do: token-expires}
  - {at: 2s, do: refresh}
