import type { Kind, Template } from '../screen.ts';

const model = (id: string, label: string, fields: string): Template => ({
  id,
  label,
  text: `kind: Model\nname: main\nprovider: ${id}\n${fields}\n`,
});

const key = (secret: string): string => `# An admin stores the secret under Settings.\napiKey: { secret: ${secret} }`;

export const MODEL_TEMPLATES: Kind['templates'] = [
  model('anthropic', 'Anthropic', `model: claude-sonnet-4-5\n${key('ANTHROPIC_KEY')}`),
  model('openai', 'OpenAI', `model: gpt-5\n${key('OPENAI_KEY')}`),
  model('google', 'Google', `model: gemini-2.5-pro\n${key('GOOGLE_KEY')}`),
  model(
    'azure',
    'Azure',
    `model: gpt-5 # The deployment's name\nbaseUrl: https://NAME.openai.azure.com\n${key('AZURE_KEY')}`,
  ),
  model(
    'bedrock',
    'Bedrock',
    `model: us.anthropic.claude-sonnet-4-5-20250929-v1:0\naws: { region: us-east-1 }\n${key('BEDROCK_KEY')}`,
  ),
  model(
    'openai-compatible',
    'Ollama, vLLM or a gateway',
    'model: llama3.3\nbaseUrl: http://127.0.0.1:11434/v1\nprice: 0',
  ),
];

export const TOOL_TEMPLATES: Kind['templates'] = [
  {
    id: 'write',
    label: 'A tool that changes something',
    text: `kind: Tool
name: issue_refund
description: Refund an order to its original payment method.
input:
  type: object
  properties:
    orderId: { type: string }
    amount: { type: number }
  required: [orderId, amount]
effect: write # Or idempotent, if it honours Idempotency-Key
http:
  url: https://billing.example.com/orders/{orderId}/refunds
`,
  },
  {
    id: 'read',
    label: 'A tool that only reads',
    text: `kind: Tool
name: look_up_order
description: Get an order with its status and total.
input:
  type: object
  properties:
    orderId: { type: string }
  required: [orderId]
effect: read # It runs without approval, so an admin must save it
http:
  method: GET
  url: https://billing.example.com/orders/{orderId}
`,
  },
];

export const AGENT_TEMPLATES: Kind['templates'] = [
  {
    id: 'chat',
    label: 'An agent that answers in text',
    text: `kind: Agent
name: support
model: main # One of your models
directives: |
  You help customers with their orders.
tools: []
limits: { turns: 25, usd: 2 }
`,
  },
  {
    id: 'structured',
    label: 'An agent that answers in JSON',
    text: `kind: Agent
name: triage
model: main # One of your models
directives: |
  Say how urgent the ticket is, and why.
output:
  type: object
  properties:
    urgency: { enum: [low, normal, high] }
    reason: { type: string }
  required: [urgency, reason]
`,
  },
];

export const SERVICE_TEMPLATES: Kind['templates'] = [
  {
    id: 'plain',
    label: 'Tokens that your application renews',
    text: `kind: Service
name: calendar
origins: [https://api.calendar.example] # Where tokens may go
`,
  },
  {
    id: 'oauth',
    label: 'Tokens that Keelson refreshes',
    text: `kind: Service
name: calendar
origins: [https://api.calendar.example] # Where tokens may go
oauth:
  tokenUrl: https://id.calendar.example/token
  clientId: keelson
  clientSecret: { secret: CALENDAR_CLIENT_SECRET } # One of your secrets
`,
  },
];
