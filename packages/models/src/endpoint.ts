import type { ModelResource } from '@keelson/contracts';

const HOMES: Partial<Record<ModelResource['provider'], string>> = {
  openai: 'https://api.openai.com/v1',
  anthropic: 'https://api.anthropic.com/v1',
  google: 'https://generativelanguage.googleapis.com/v1beta',
};

/** Always explicit, because an SDK that is given no address takes one from the server's environment. */
export function baseUrlOf({ provider, baseUrl, aws }: ModelResource): string {
  if (baseUrl || provider !== 'bedrock' || !aws) return baseUrl ?? HOMES[provider] ?? '';
  return `https://bedrock-runtime.${aws.region}.amazonaws.com${aws.region.startsWith('cn-') ? '.cn' : ''}`;
}
