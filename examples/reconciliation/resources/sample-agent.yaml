# Makes the sample runs. It stays on the script under --model, so that neither they nor approving them costs money.
kind: Agent
name: month-end
description: Closes earlier months. Its runs are the demo's samples, and its model is always the script.
model: scripted
directives: |
  You close the month that you are given. Compare its settlement export with the ledger, and post one correction for
  any difference. Give up if there is no export, or if the correction is blocked.
tools: [read_settlements, read_ledger, post_correction]
limits: { turns: 10, usd: 2 }
