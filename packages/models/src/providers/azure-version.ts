/** Azure's dated API versions address a deployment by path. Its v1 API names it in the body. */
export const isDatedVersion = (apiVersion: string | undefined): boolean => /^\d{4}-/.test(apiVersion ?? '');
