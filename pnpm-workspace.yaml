packages:
  - apps/*
  - packages/*
  - examples/*
  - e2e
