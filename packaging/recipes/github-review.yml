# As .github/workflows/review.yml, with review-change in ci/. The runner needs the package arifos-sandbox.
name: review
on: pull_request
permissions:
  contents: read
  security-events: write
jobs:
  review:
    runs-on: self-hosted
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          persist-credentials: false
      - run: ci/review-change "origin/$GITHUB_BASE_REF" "$RUNNER_TEMP/review"
      - if: always()
        uses: github/codeql-action/upload-sarif@v3
        with:
          sarif_file: ${{ runner.temp }}/review/review.sarif
