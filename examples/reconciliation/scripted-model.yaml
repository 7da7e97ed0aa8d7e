# Applied only when `keelson dev --demo` is given no --model.
kind: Model
name: scripted
description: No language model, but a script that speaks OpenAI's protocol and knows only this task.
provider: openai-compatible
model: scripted-demo
baseUrl: ${DEMO_URL}/v1
price: { input: 0, output: 0 }
