import { createOpenAI } from '@ai-sdk/openai';
import { chooseApi } from './openai-apis.ts';
import type { Provider, Settings } from './provider.ts';

export const connect = (settings: Settings): Provider => chooseApi(createOpenAI(settings.sdk), settings);
