packages:
  - packages/*
  - apps/*

allowBuilds:
  "@swc/core": false
  esbuild: false

overrides:
  # Later versions need Node 22.
  knip>strip-json-comments: 5.0.3
