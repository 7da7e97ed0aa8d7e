import type { Feature } from '../http/feature.ts';

export const feature: Feature = { controllers: [], messages: {} };
