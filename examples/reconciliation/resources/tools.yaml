# `keelson dev --demo` fills in DEMO_URL with the address of the server in ../src.
kind: Tool
name: read_settlements
description: The payment processor's settlement export for one month, with a row for each batch that it paid out.
effect: read
input:
  type: object
  properties:
    month: { type: string, pattern: '^\d{4}-\d{2}$', description: 'Such as 2026-01' }
  required: [month]
http: { method: GET, url: '${DEMO_URL}/settlements' }
---
kind: Tool
name: read_ledger
description: Our ledger's entries for card settlements in one month, corrections included.
effect: read
labels: [trusted]
input:
  type: object
  properties:
    month: { type: string, pattern: '^\d{4}-\d{2}$', description: 'Such as 2026-01' }
  required: [month]
http: { method: GET, url: '${DEMO_URL}/ledger' }
---
kind: Tool
name: post_correction
description: Post a correcting entry to the ledger. A negative amount takes back what was booked.
# The ledger honours Idempotency-Key, so a send whose answer was lost can safely be repeated.
effect: idempotent
labels: [trusted]
input:
  type: object
  properties:
    entryId: { type: string, description: The ledger entry that is wrong }
    amount: { type: number, description: In dollars }
    memo: { type: string, description: What was wrong and how you know }
  required: [entryId, amount, memo]
  additionalProperties: false
http: { method: POST, url: '${DEMO_URL}/corrections' }
