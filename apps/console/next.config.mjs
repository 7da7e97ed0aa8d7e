/** @type {import('next').NextConfig} */
export default {
  output: 'export',
  trailingSlash: true,
  agentRules: false,
  // The build checks types in a step of its own, which also runs when only the API's types have changed.
  typescript: { ignoreBuildErrors: true },
};
