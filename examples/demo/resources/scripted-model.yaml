# Nobody is billed. The price is made up, so that budgets have something to count.
kind: Model
name: scripted
description: No language model, but a script that speaks OpenAI's protocol and knows only the demo's tasks.
provider: openai-compatible
model: scripted-demo
baseUrl: ${DEMO_URL}/v1
price: { input: 3, output: 15 }
