// The suite starts this as its client. It hands the scenario to the test, which has Keelson play it.
const [test, url] = process.argv.slice(2);
const context = JSON.parse(process.env.MCP_CONFORMANCE_CONTEXT ?? '{}');
const response = await fetch(test, { method: 'POST', body: JSON.stringify({ url, context }) });
console.log(await response.text());
process.exitCode = response.ok ? 0 : 1;
