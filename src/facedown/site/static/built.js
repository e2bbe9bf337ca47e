// The build fills this in.

export const { python, lock, source } = $built;

export const APP = new URL("../", import.meta.url);
export const TOP = new URL("../", APP);
