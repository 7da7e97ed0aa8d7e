# `keelson dev --demo` fills in DEMO_URL with the address of the service in ../src.
kind: Tool
name: list_leavers
description: The accounts of the people who have left.
effect: read
labels: [trusted]
http: { method: GET, url: '${DEMO_URL}/identity/leavers' }
---
kind: Tool
name: deactivate_accounts
description: Deactivate accounts. Give all of them in one call.
labels: [trusted]
input:
  type: object
  properties:
    accounts: { type: array, items: { type: string }, minItems: 1, uniqueItems: true }
  required: [accounts]
http: { url: '${DEMO_URL}/identity/deactivate' }
# The service answers 202, and the call stays open until a poll says that the batch has ended.
job:
  poll: { tool: read_batch, args: { id: answer.batch }, everySeconds: 0.5 }
  done: result.state == 'ended'
items:
  each: args.accounts
  completed: result.jobs.filter(job, job.status == 'done').map(job, job.account)
  failed: result.jobs.filter(job, job.status == 'failed').map(job, job.account)
  retry: result.jobs.filter(job, job.status == 'failed' && job.retryable).map(job, job.account)
# The model needs only the failures.
shape: "{'failures': result.jobs.filter(job, job.status == 'failed')}"
dryRun: { tool: preview_deactivation }
compensate: { tool: reactivate_accounts }
---
kind: Tool
name: reactivate_accounts
description: Reactivate accounts.
labels: [trusted]
input:
  type: object
  properties:
    accounts: { type: array, items: { type: string } }
  required: [accounts]
http: { url: '${DEMO_URL}/identity/reactivate' }
job:
  poll: { tool: read_batch, args: { id: answer.batch }, everySeconds: 0.5 }
  done: result.state == 'ended'
  failed: result.jobs.exists(job, job.status == 'failed')
---
kind: Tool
name: preview_deactivation
description: What each account would lose.
effect: read
labels: [trusted]
http: { url: '${DEMO_URL}/identity/preview' }
---
kind: Tool
name: read_batch
description: How the jobs of a batch stand.
effect: read
labels: [trusted]
input:
  type: object
  properties:
    id: { type: integer }
  required: [id]
http: { method: GET, url: '${DEMO_URL}/identity/batches/{id}' }
